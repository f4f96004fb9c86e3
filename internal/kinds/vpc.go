package kinds

import (
	"regexp"
	"slices"
	"time"

	"replaceguard/awsdeps"
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

const typeVPC = "aws:ec2/vpc:Vpc"

var vpc = &model.Kind{
	Noun:      "VPC",
	HeldBy:    "Subnets, security groups, route tables, network ACLs, endpoints, and internet, egress-only and VPN gateways",
	ErrorCode: "DependencyViolation",
	IDPattern: ec2ID("vpc", "vpc"),
	Shareable: true, ContainsHolders: true,
}

var internetGateway = &model.Kind{
	Noun:      "internet gateway",
	HeldBy:    "Whatever has a public address in its VPC",
	ErrorCode: "DependencyViolation",
	IDPattern: ec2ID("internet-gateway", "igw"),
	Shareable: true, UsedVia: "public address",
}

var vpcTypes = []*model.Type{
	{
		Tokens: []string{typeVPC}, HoldsOnlyByReference: true, OpaqueID: true,
		Traits: &plan.Traits{
			Replacing: slices.Concat(
				replacing("cidrBlock"), emptyByDefault("ipv4IpamPoolId", "ipv4NetmaskLength"), properties{region},
			),
			InPlace: withTags(
				"enableDnsHostnames", "enableDnsSupport", "enableNetworkAddressUsageMetrics", "assignGeneratedIpv6CidrBlock",
			),
		},
		Delete: &model.ProviderDelete{Kind: vpc, Retry: 20 * time.Minute, NameIsOrdinary: true},
	},
	{
		Tokens: []string{"aws:ec2/internetGateway:InternetGateway"}, HoldsOnlyByReference: true, OpaqueID: true,
		Traits:     &plan.Traits{Replacing: []plan.Property{region}, InPlace: withTags("vpcId")},
		Delete:     &model.ProviderDelete{Kind: internetGateway, Retry: 20 * time.Minute, Adjustable: true, NameIsOrdinary: true},
		References: []model.Reference{inVPC(awsterms.Gateway)},
	},
	{
		Tokens: []string{"aws:ec2/vpnGateway:VpnGateway"}, HoldsOnlyByReference: true,
		Traits:     &plan.Traits{Replacing: emptyByDefault("availabilityZone")},
		References: []model.Reference{inVPC(awsterms.Gateway)},
	},
	gatewayAttachment("aws:ec2/internetGatewayAttachment:InternetGatewayAttachment", "internetGatewayId"),
	gatewayAttachment("aws:ec2/vpnGatewayAttachment:VpnGatewayAttachment", "vpnGatewayId"),
	replacedWithVPC("aws:ec2/egressOnlyInternetGateway:EgressOnlyInternetGateway", awsterms.Gateway, nil),
	replacedWithVPC("aws:ec2/routeTable:RouteTable", awsterms.RouteTable, nil),
	replacedWithVPC("aws:ec2/networkAcl:NetworkAcl", awsterms.NetworkACL, nil),
	// Deleting this association makes the original route table the main table again, and AWS deletes that with the VPC.
	{
		Tokens: []string{"aws:ec2/mainRouteTableAssociation:MainRouteTableAssociation"}, HoldsOnlyByReference: true,
		Traits: replacedBy(), Keys: keysWithOutputs("originalRouteTableId"),
		References: []model.Reference{inVPC(awsterms.RouteTable)},
	},
}

func inVPC(as awsdeps.HolderType) model.Reference { return holds(vpc, as, "vpcId") }

func replacedWithVPC(token string, as awsdeps.HolderType, keys keysFunc) *model.Type {
	return &model.Type{
		Tokens: []string{token}, HoldsOnlyByReference: true, Traits: replacedBy("vpcId"), Keys: keys,
		References: []model.Reference{inVPC(as)},
	}
}

func gatewayAttachment(token, gateway string) *model.Type {
	t := replacedWithVPC(token, awsterms.Gateway, keysWithOutputs(gateway))
	t.Traits, t.Attachment = replacedBy("vpcId", gateway), true
	return t
}

// ec2ID matches an id by itself or in its ARN.
func ec2ID(resourceType, prefix string) *regexp.Regexp {
	arnPrefix := `arn:aws[\w-]*:ec2:[\w-]+:\d{12}:` + resourceType + `/`
	return regexp.MustCompile(`^(?:` + arnPrefix + `)?(` + prefix + `-(?:[0-9a-f]{8}|[0-9a-f]{17}))$`)
}
