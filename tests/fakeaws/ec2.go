package fakeaws

import (
	"maps"
	"math"
	"slices"
)

var ec2Service = &service{
	name:        "ec2",
	sdkID:       "EC2",
	endpointKey: "ec2",
	protocol:    ec2Protocol,
	handlers: map[string]handler{
		"DescribeAddresses": (*World).describeAddresses,
		"DescribeEgressOnlyInternetGateways": vpcParts("eigw", "egressOnlyInternetGatewaySet", egressPages,
			gateway("egressOnlyInternetGatewayId", "attachmentSet")),
		"DescribeInstances": (*World).describeInstances,
		"DescribeInternetGateways": vpcParts("igw", "internetGatewaySet", ec2Pages,
			gateway("internetGatewayId", "attachmentSet")),
		"DescribeLaunchTemplateVersions":       (*World).describeTemplates,
		"DescribeManagedPrefixLists":           (*World).describePrefixLists,
		"DescribeNetworkAcls":                  vpcParts("acl", "networkAclSet", ec2Pages, VPCPart.acl),
		"DescribeNetworkInterfaces":            (*World).describeInterfaces,
		"DescribeRouteTables":                  vpcParts("rtb", "routeTableSet", routeTablePages, VPCPart.routeTable),
		"DescribeSecurityGroupReferences":      (*World).describeReferences,
		"DescribeSecurityGroupVpcAssociations": (*World).describeAssociations,
		"DescribeSecurityGroups":               (*World).describeGroups,
		"DescribeSnapshots":                    (*World).describeVolumeSnapshots,
		"DescribeSubnets":                      (*World).describeSubnets,
		"DescribeVolumes":                      (*World).describeVolumes,
		"DescribeVpcEndpoints":                 (*World).describeEndpoints,
		"DescribeVpcs":                         (*World).describeVPCs,
		"DescribeVpnGateways": vpcParts("vgw", "vpnGatewaySet", unpaged,
			gateway("vpnGatewayId", "attachments")),
	},
}

var (
	ec2Pages        = pageLimits{"MaxResults", 5, 1000, math.MaxInt}
	templatePages   = pageLimits{"MaxResults", 1, 200, 200}
	routeTablePages = pageLimits{"MaxResults", 5, 100, math.MaxInt}
	egressPages     = pageLimits{"MaxResults", 5, 255, math.MaxInt}
	unpaged         = pageLimits{usual: math.MaxInt}
)

func tagSet(tags map[string]string) string {
	return list("tagSet", "item", slices.Sorted(maps.Keys(tags)), func(key string) string {
		return text("key", key) + text("value", tags[key])
	})
}
