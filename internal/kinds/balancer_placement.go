package kinds

import (
	"slices"

	"replaceguard/internal/props"
	"replaceguard/plan"
)

// balancerPlacement lists the inputs that replace a load balancer only for some changes. Which changes those are
// depends on whether it is an application, a network or a gateway load balancer.
var balancerPlacement = []plan.Property{
	{Name: "subnets", IDOf: typeSubnet, OnlyWhenKnown: true, Ignored: subnetsChangeInPlace},
	{Name: "subnetMappings", IDOf: typeSubnet, OnlyWhenKnown: true, Ignored: mappingsChangeInPlace},
	{Name: "securityGroups", IDOf: TypeGroup, OnlyWhenKnown: true, Ignored: groupsChangeInPlace},
	{Name: secondaryAddresses, OnlyWhenKnown: true, Ignored: addressesChangeInPlace},
}

const secondaryAddresses = "secondaryIpsAutoAssignedPerSubnet"

func isNetworkBalancer(old *plan.Record) bool {
	return old.Property("loadBalancerType").Text() == "network"
}

func isEmptyList(value props.Value) bool { return value.IsList() && len(value.Items()) == 0 }

// subnetsChangeInPlace reports whether the change of `subnets` needs no replacement. A network load balancer can only
// gain subnets.
func subnetsChangeInPlace(old *plan.Record, inputs props.Value) bool {
	now := inputs.Get("subnets")
	return !isNetworkBalancer(old) || isEmptyList(now) || len(now.Items()) > len(old.Property("subnets").Items())
}

// mappingsChangeInPlace is the same for `subnetMappings`. A network load balancer can gain mappings, and an application
// load balancer can gain or lose them. The provider replaces neither while the number of mappings stays the same.
func mappingsChangeInPlace(old *plan.Record, inputs props.Value) bool {
	before, now := old.Inputs().Get("subnetMappings"), inputs.Get("subnetMappings")
	switch {
	case now.IsList() && len(now.Items()) == len(old.Property("subnetMappings").Items()):
		return true
	case isEmptyList(now), hasAllMappings(now, before), old.Property("loadBalancerType").Text() == "gateway":
		return true
	case isNetworkBalancer(old):
		return false
	}
	return now.IsList() && hasAllMappings(before, now)
}

func hasAllMappings(list, wanted props.Value) bool {
	return !slices.ContainsFunc(wanted.Items(), func(mapping props.Value) bool {
		isSame := func(other props.Value) bool { return slices.Equal(mapping.Texts(), other.Texts()) }
		return !slices.ContainsFunc(list.Items(), isSame)
	})
}

// groupsChangeInPlace is the same for `securityGroups`. A network load balancer can neither get its first group nor
// lose its last.
func groupsChangeInPlace(old *plan.Record, inputs props.Value) bool {
	before := old.Property("securityGroups")
	if !isNetworkBalancer(old) || before.Sealed() {
		return true
	}
	hadNone := len(before.Items()) == 0
	return hadNone == isEmptyList(inputs.Get("securityGroups"))
}

// addressesChangeInPlace is the same for the number of secondary addresses, which a network load balancer cannot lower.
func addressesChangeInPlace(old *plan.Record, inputs props.Value) bool {
	before, _ := old.Property(secondaryAddresses).Int()
	now, known := inputs.Get(secondaryAddresses).Int()
	return !isNetworkBalancer(old) || !known || now >= before
}
