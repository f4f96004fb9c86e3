package kinds

import (
	"replaceguard/internal/props"
	"replaceguard/plan"
)

var instanceTraits = regionalTraits(
	replacing("subnetId", "ami", "availabilityZone"), instanceNetwork, instanceDisks,
	replacing(
		"keyName", "ebsOptimized", "tenancy", "hostId", "placementGroup", "placementGroupId", "placementPartitionNumber",
	),
	emptyByDefault("hibernation"),
	properties{
		// The provider asks AWS which version of the template the instance runs, and which version "$Latest" is.
		evenWhenUnknown(optionalObject("launchTemplate", replacing("id", "name"), properties{{Name: "version", Uncertain: true}})),
		// The provider asks AWS whether the two instance types share an architecture.
		{Name: "instanceType", Uncertain: true, OnlyWhenKnown: true},
		{Name: "userData", OnlyWhenKnown: true, Ignored: keepsInstanceForUserData},
		{Name: "userDataBase64", OnlyWhenKnown: true, Ignored: keepsInstanceForUserData},
		object("cpuOptions", properties{{Name: "amdSevSnp", Uncertain: true}}),
		object("enclaveOptions", replacing("enabled")),
		evenWhenUnknown(object("instanceMarketOptions", replacing("marketType"), properties{object("spotOptions",
			replacing("instanceInterruptionBehavior", "spotInstanceType", "validUntil"),
			properties{{Name: "maxPrice", Uncertain: true}},
		)})),
	},
)

var instanceNetwork = append(
	replacing("privateIp", "associatePublicIpAddress"),
	plan.Property{Name: "securityGroups", OnlyWhenKnown: true},
	object("networkInterfaces",
		replacing("networkInterfaceId", "deviceIndex"), emptyByDefault("networkCardIndex", "deleteOnTermination")),
	object("primaryNetworkInterface", replacing("networkInterfaceId")),
	object("secondaryNetworkInterfaces", replacing("secondarySubnetId", "networkCardIndex"),
		emptyByDefault("deviceIndex"), properties{
			{Name: "deleteOnTermination", Default: "true"}, {Name: "interfaceType", Default: "secondary"},
			{Name: "privateIpAddressCount", Default: "1"},
		}),
	plan.Property{Name: "ipv6Addresses", Ignored: changesAddressCount},
	evenWhenUnknown(replacingIf("enablePrimaryIpv6", isTurnedOff)),
)

var instanceDisks = properties{
	object("rootBlockDevice", replacing("encrypted", "kmsKeyId")),
	// The provider tells disks apart by these two fields, and sees no other change inside one, such as its size.
	object("ebsBlockDevices", replacing("deviceName"), emptyByDefault("snapshotId")),
	object("ephemeralBlockDevices"),
}

func keepsInstanceForUserData(_ *plan.Record, inputs props.Value) bool {
	return !inputs.Get("userDataReplaceOnChange").True()
}

// changesAddressCount reports a new `ipv6AddressCount`, with which the provider changes `ipv6Addresses` in place.
func changesAddressCount(old *plan.Record, inputs props.Value) bool {
	count := inputs.Get("ipv6AddressCount")
	return !count.Absent() && !count.Equal(old.Property("ipv6AddressCount"))
}
