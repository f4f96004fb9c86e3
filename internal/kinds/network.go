package kinds

import (
	"slices"
	"time"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

const typeSubnet = "aws:ec2/subnet:Subnet"

var subnet = &model.Kind{
	Noun:      "subnet",
	HeldBy:    "Network interfaces, traced to their owners",
	ErrorCode: "DependencyViolation",
	IDPattern: ec2ID("subnet", "subnet"),
	Shareable: true, HostsHolders: true,
}

var networkTypes = []*model.Type{
	{
		Tokens: []string{typeSubnet},
		Traits: &plan.Traits{
			Replacing: slices.Concat(
				replacing("cidrBlock", "availabilityZone", "availabilityZoneId"),
				emptyByDefault(
					"ipv6Native", "outpostArn", "ipv4IpamPoolId", "ipv6IpamPoolId", "ipv4NetmaskLength", "ipv6NetmaskLength",
				),
				properties{{Name: "vpcId", IDOf: typeVPC}, region},
			),
			InPlace: withTags("mapPublicIpOnLaunch", "assignIpv6AddressOnCreation", "enableDns64", "privateDnsHostnameTypeOnLaunch",
				"enableResourceNameDnsARecordOnLaunch", "enableResourceNameDnsAaaaRecordOnLaunch"),
		},
		Delete: &model.ProviderDelete{
			Kind: subnet, Retry: 20 * time.Minute, Adjustable: true, Wait: lambdaWait,
		},
		OpaqueID: true, References: []model.Reference{inVPC(awsterms.Subnet)},
	},
	{
		Tokens: []string{"aws:ec2/eip:Eip"}, HoldsOnlyByReference: true, Keys: keysWithOutputs("allocationId"),
		Traits: regionalTraits(
			replacing("domain"), emptyByDefault("address"), replacing("publicIpv4Pool", "networkBorderGroup", "ipamPoolId"),
		),
	},
	{Tokens: []string{"aws:ec2/eipAssociation:EipAssociation"}, HoldsOnlyByReference: true, Keys: keysWithOutputs("allocationId")},
	{
		Tokens: []string{"aws:ec2/networkInterface:NetworkInterface"}, Traits: replacedBy("subnetId"),
		References: []model.Reference{
			holds(securityGroup, awsterms.Interface, "securityGroups"), holds(subnet, awsterms.Interface, "subnetId"),
		},
	},
	{
		Tokens: []string{"aws:ec2/networkInterfaceSecurityGroupAttachment:NetworkInterfaceSecurityGroupAttachment"},
		Traits: replacedBy("securityGroupId", "networkInterfaceId"), Keys: keysWithOutputs("networkInterfaceId"), Attachment: true,
		References: []model.Reference{holds(securityGroup, awsterms.Interface, "securityGroupId")},
	},
	{
		// A regional gateway has a VPC in place of a subnet, and a route table that AWS makes and removes with it.
		Tokens: []string{"aws:ec2/natGateway:NatGateway"}, Traits: replacedBy("subnetId", "allocationId", "vpcId"),
		Keys:       keysWithOutputs("networkInterfaceId", "routeTableId"),
		References: []model.Reference{holds(subnet, awsterms.NATGateway, "subnetId"), inVPC(awsterms.NATGateway)},
	},
	{
		Tokens: []string{"aws:ec2/vpcEndpoint:VpcEndpoint"}, Traits: replacedBy("vpcId", "serviceName"),
		Keys: keysWithOutputs("networkInterfaceIds"),
		References: []model.Reference{
			mayBeEmpty(holds(securityGroup, awsterms.VPCEndpoint, "securityGroupIds")),
			mayBeEmpty(holds(subnet, awsterms.VPCEndpoint, "subnetIds")),
			inVPC(awsterms.VPCEndpoint),
		},
	},
	{
		Tokens: []string{"aws:ec2/securityGroupAssociation:SecurityGroupAssociation"},
		Traits: replacedBy("securityGroupId", "vpcEndpointId"), Keys: keysWithOutputs("vpcEndpointId"), Attachment: true,
		References: []model.Reference{holds(securityGroup, awsterms.VPCEndpoint, "securityGroupId")},
	},
	{
		Tokens: []string{"aws:ec2/vpcEndpointSubnetAssociation:VpcEndpointSubnetAssociation"},
		Traits: replacedBy("subnetId", "vpcEndpointId"), Keys: keysWithOutputs("vpcEndpointId"), Attachment: true,
		References: []model.Reference{holds(subnet, awsterms.VPCEndpoint, "subnetId")},
	},
	{Tokens: []string{"aws:networkfirewall/firewall:Firewall"}, Controls: controlsOwn(awsterms.VPCEndpoint, awsterms.Interface)},
	{
		HoldsOnlyByReference: true,
		Tokens: []string{
			"aws:ec2/defaultNetworkAcl:DefaultNetworkAcl", "aws:ec2/defaultRouteTable:DefaultRouteTable",
			"aws:ec2/flowLog:FlowLog", "aws:ec2/managedPrefixList:ManagedPrefixList",
			"aws:ec2/networkAclAssociation:NetworkAclAssociation", "aws:ec2/networkAclRule:NetworkAclRule", "aws:ec2/route:Route",
			"aws:ec2/routeTableAssociation:RouteTableAssociation",
			"aws:ec2/subnetCidrReservation:SubnetCidrReservation", "aws:ec2/tag:Tag", "aws:ec2/vpcEndpointPolicy:VpcEndpointPolicy",
		},
	},
}
