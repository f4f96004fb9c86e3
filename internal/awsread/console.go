package awsread

import (
	"fmt"
	"net/url"
	"strings"
)

// partitions maps how a region's name begins to its partition. The SDK keeps its own table private.
var partitions = map[string]string{
	"cn-": "aws-cn", "us-gov-": "aws-us-gov", "eusc-": "aws-eusc",
	"us-iso-": "aws-iso", "us-isob-": "aws-iso-b", "eu-isoe-": "aws-iso-e", "us-isof-": "aws-iso-f",
}

func partition(region string) string {
	for prefix, name := range partitions {
		if strings.HasPrefix(region, prefix) {
			return name
		}
	}
	return "aws"
}

var consoles = map[string]string{
	"aws":        "https://console.aws.amazon.com",
	"aws-cn":     "https://console.amazonaws.cn",
	"aws-us-gov": "https://console.amazonaws-us-gov.com",
}

// consolePages gives the console's service, and the page that the holder's id is appended to.
var consolePages = map[HolderType][2]string{
	AutoScalingGroup:    {"ec2", "AutoScalingGroupDetails:id="},
	Instance:            {"ec2", "InstanceDetails:instanceId="},
	Interface:           {"ec2", "NetworkInterface:networkInterfaceId="},
	LaunchTemplate:      {"ec2", "LaunchTemplateDetails:launchTemplateId="},
	Listener:            {"ec2", "ELBListenerV2:listenerArn="},
	ListenerCertificate: {"ec2", "ELBListenerV2:listenerArn="},
	ListenerRule:        {"ec2", "ListenerRuleDetails:ruleArn="},
	LoadBalancer:        {"ec2", "LoadBalancer:loadBalancerArn="},
	SecurityGroupRule:   {"ec2", "SecurityGroup:groupId="},
	SecurityGroup:       {"ec2", "SecurityGroup:groupId="},
	Subnet:              {"vpcconsole", "SubnetDetails:subnetId="},
	RouteTable:          {"vpcconsole", "RouteTableDetails:RouteTableId="},
	NATGateway:          {"vpcconsole", "NatGatewayDetails:natGatewayId="},
	PeeredVPC:           {"vpcconsole", "VpcDetails:VpcId="},
	VPCAssociation:      {"vpcconsole", "VpcDetails:VpcId="},
	VPCEndpoint:         {"vpcconsole", "EndpointDetails:vpcEndpointId="},
}

// ConsoleURL returns the holder's page in the AWS console, or that of its first interface, or "".
func (h Holder) ConsoleURL(region string) string {
	console := consoles[partition(region)]
	if console == "" {
		return ""
	}
	if page, known := consolePages[h.Type]; known && h.ID != "" {
		return fmt.Sprintf("%s/%s/home?region=%s#%s%s", console, page[0], url.QueryEscape(region), page[1], url.PathEscape(h.ID))
	}
	if strings.HasPrefix(h.ID, "arn:") && h.Type != APIGateway {
		return console + "/go/view?arn=" + url.QueryEscape(h.ID)
	}
	if len(h.Interfaces) > 0 {
		return Holder{Type: Interface, ID: h.Interfaces[0]}.ConsoleURL(region)
	}
	return ""
}
