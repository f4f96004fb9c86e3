package policies

import (
	"net/netip"
	"regexp"
	"time"

	"replaceguard/awsdeps"
	"replaceguard/plan"
)

var subnet = &Kind{
	Noun: "subnet",
	Type: "aws:ec2/subnet:Subnet",
	Traits: plan.Traits{
		Replacing: append(replacing("cidrBlock", "availabilityZone", "availabilityZoneId", "ipv6Native", "outpostArn"),
			plan.Property{Name: "vpcId", IDOf: typeVPC}, region),
		InPlace: withTags("mapPublicIpOnLaunch", "assignIpv6AddressOnCreation", "enableDns64", "privateDnsHostnameTypeOnLaunch",
			"enableResourceNameDnsARecordOnLaunch", "enableResourceNameDnsAaaaRecordOnLaunch"),
	},
	HeldBy:        "Network interfaces, traced to their owners",
	ErrorCode:     "DependencyViolation",
	Retry:         20 * time.Minute,
	adjustable:    true,
	CollisionCode: "InvalidSubnet.Conflict",
	claim:         &claim{properties: []string{"cidrBlock", "ipv6CidrBlock"}, scope: "vpcId", census: awsdeps.SubnetRanges, clash: rangesOverlap},
	IDPattern:     regexp.MustCompile(`^(?:arn:aws[\w-]*:ec2:[\w-]+:\d{12}:subnet/)?(subnet-(?:[0-9a-f]{8}|[0-9a-f]{17}))$`),
	Lookup:        awsdeps.SubnetHolders,
	referrers: []referrer{
		refers(typeInstance, awsdeps.Instance, "subnetId"),
		refers(typeInterface, awsdeps.Interface, "subnetId"),
		refers(typeLoadBalancer, awsdeps.LoadBalancer, "subnets", "subnetMappings"),
		refers(typeClassicBalancer, awsdeps.LoadBalancer, "subnets"),
		refers(typeService, awsdeps.ECSService, "networkConfiguration").onlyNaming(),
		refers(typeFunction, awsdeps.LambdaFunction, "vpcConfig").emptiable().slowly(lambdaLingers),
		refers(typeMountTarget, awsdeps.EFSMountTarget, "subnetId"),
		refers(typeEndpoint, awsdeps.VPCEndpoint, "subnetIds").emptiable(),
		refers(typeNATGateway, awsdeps.NATGateway, "subnetId"),
		refers(typeEKSCluster, awsdeps.EKSCluster, "vpcConfig").onlyNaming(),
		refers(typeFleet, awsdeps.AutoScalingGroup, "vpcZoneIdentifiers").onlyNaming(),
		refers(typeTemplate, awsdeps.LaunchTemplate, "networkInterfaces").emptiable().onlyNaming(),
	},
}

func rangesOverlap(a, b string) bool {
	first, firstErr := netip.ParsePrefix(a)
	second, secondErr := netip.ParsePrefix(b)
	return firstErr == nil && secondErr == nil && first.Overlaps(second)
}
