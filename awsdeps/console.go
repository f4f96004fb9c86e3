package awsdeps

import (
	"fmt"
	"net/url"
	"strings"

	"replaceguard/internal/awsterms"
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
	awsterms.AutoScalingGroup:    {"ec2", "AutoScalingGroupDetails:id="},
	awsterms.Instance:            {"ec2", "InstanceDetails:instanceId="},
	awsterms.Interface:           {"ec2", "NetworkInterface:networkInterfaceId="},
	awsterms.LaunchTemplate:      {"ec2", "LaunchTemplateDetails:launchTemplateId="},
	awsterms.Listener:            {"ec2", "ELBListenerV2:listenerArn="},
	awsterms.ListenerCertificate: {"ec2", "ELBListenerV2:listenerArn="},
	awsterms.ListenerRule:        {"ec2", "ListenerRuleDetails:ruleArn="},
	awsterms.LoadBalancer:        {"ec2", "LoadBalancer:loadBalancerArn="},
	awsterms.SecurityGroupRule:   {"ec2", "SecurityGroup:groupId="},
	awsterms.SecurityGroup:       {"ec2", "SecurityGroup:groupId="},
	awsterms.Subnet:              {"vpcconsole", "SubnetDetails:subnetId="},
	awsterms.RouteTable:          {"vpcconsole", "RouteTableDetails:RouteTableId="},
	awsterms.NATGateway:          {"vpcconsole", "NatGatewayDetails:natGatewayId="},
	awsterms.PeeredVPC:           {"vpcconsole", "VpcDetails:VpcId="},
	awsterms.VPCAssociation:      {"vpcconsole", "VpcDetails:VpcId="},
	awsterms.VPCEndpoint:         {"vpcconsole", "EndpointDetails:vpcEndpointId="},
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
	if strings.HasPrefix(h.ID, "arn:") && h.Type != awsterms.APIGateway {
		return console + "/go/view?arn=" + url.QueryEscape(h.ID)
	}
	if len(h.Interfaces) > 0 {
		return Holder{Type: awsterms.Interface, ID: h.Interfaces[0]}.ConsoleURL(region)
	}
	return ""
}
