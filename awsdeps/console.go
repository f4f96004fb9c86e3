package awsdeps

import (
	"fmt"
	"net/url"
	"strings"

	"replaceguard/internal/awsterms"
)

var consoles = map[string]string{
	"aws":        "https://console.aws.amazon.com",
	"aws-cn":     "https://console.amazonaws.cn",
	"aws-us-gov": "https://console.amazonaws-us-gov.com",
}

// consolePage locates a page of the AWS console. A holder's id is appended to the fragment.
type consolePage struct{ service, fragment string }

var consolePages = map[HolderType]consolePage{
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

// ConsoleURL returns the holder's page in the AWS console, or else the page of its first network interface.
// It returns "" if neither is known.
func (h Holder) ConsoleURL(region string) string {
	console := consoles[partition(region)]
	if console == "" {
		return ""
	}
	if page, known := consolePages[h.Type]; known && h.ID != "" {
		fragment := page.fragment + url.PathEscape(h.ID)
		return fmt.Sprintf("%s/%s/home?region=%s#%s", console, page.service, url.QueryEscape(region), fragment)
	}
	if strings.HasPrefix(h.ID, "arn:") && h.Type != awsterms.APIGateway {
		return console + "/go/view?arn=" + url.QueryEscape(h.ID)
	}
	if len(h.Interfaces) > 0 {
		return Holder{Type: awsterms.Interface, ID: h.Interfaces[0]}.ConsoleURL(region)
	}
	return ""
}
