package fakeaws

import "cmp"

// Subnet is a subnet. An Interface may name a subnet that was never added.
type Subnet struct {
	ID, VPC, CIDR, IPv6CIDR string
	// SharedBy is the account that owns the subnet, if not the world's.
	SharedBy string
}

// Interface is a network interface.
type Interface struct {
	ID, Description, Subnet, Zone string
	Groups                        []string
	VPC                           string
	// Address is the allocation id of the interface's public address.
	Address string
	// Type is "interface" unless set.
	Type string
	// Requester, if set, is the AWS service that manages the interface.
	Requester string
	// Hidden interfaces are listed only for a caller that asks for managed resources.
	Hidden bool
	Tags   map[string]string
	// Status is "in-use" unless set.
	Status string

	Instance                       string
	DeviceIndex                    int
	DeleteOnTermination, Detaching bool
	// AttachedBy is the account of a service that has attached the interface to an instance of its own.
	AttachedBy string
}

// AddSubnet returns the subnet's id.
func (w *World) AddSubnet(subnet Subnet) string {
	subnet.ID, subnet.VPC = w.id(subnet.ID, "subnet"), cmp.Or(subnet.VPC, DefaultVPC)
	w.Subnets = append(w.Subnets, subnet)
	return subnet.ID
}

// AddInterface returns the interface's id.
func (w *World) AddInterface(n Interface) string {
	n.ID, n.Subnet = w.id(n.ID, "eni"), cmp.Or(n.Subnet, DefaultSubnet)
	w.Interfaces = append(w.Interfaces, n)
	return n.ID
}

func (r *request) seesHidden() bool { return r.Params.Get("IncludeManagedResources") == "true" }

func (w *World) describeInterfaces(r *request) string {
	matches := filtered(r, fields[Interface]{
		"group-id":             func(n *Interface) []string { return n.Groups },
		"network-interface-id": func(n *Interface) []string { return []string{n.ID} },
		"subnet-id":            func(n *Interface) []string { return []string{n.Subnet} },
		"vpc-id":               func(n *Interface) []string { return []string{n.VPC} },
	})
	seesHidden := r.seesHidden()
	page, token := paged(r, ec2Pages, w.Interfaces, func(n *Interface) bool {
		return (seesHidden || !n.Hidden) && matches(n)
	})
	return text("nextToken", token) + list("networkInterfaceSet", "item", page, func(n Interface) string {
		return text("networkInterfaceId", n.ID) +
			text("vpcId", n.VPC) +
			text("description", n.Description) +
			text("interfaceType", cmp.Or(n.Type, "interface")) +
			text("ownerId", w.account()) +
			text("subnetId", n.Subnet) +
			text("availabilityZone", cmp.Or(n.Zone, w.region()+"a")) +
			text("requesterId", n.Requester) +
			flag("requesterManaged", n.Requester != "") +
			element("operator", flag("managed", n.Hidden)) +
			list("groupSet", "item", n.Groups, w.groupIdentifier) +
			tagSet(n.Tags) +
			text("status", cmp.Or(n.Status, "in-use")) +
			n.attachment() +
			n.association()
	})
}

func (n Interface) attachment() string {
	switch {
	case n.Instance != "":
		status := "attached"
		if n.Detaching {
			status = "detaching"
		}
		return element("attachment", text("instanceId", n.Instance), number("deviceIndex", n.DeviceIndex),
			flag("deleteOnTermination", n.DeleteOnTermination), text("status", status))
	case n.AttachedBy != "":
		return element("attachment", text("instanceOwnerId", n.AttachedBy), number("deviceIndex", 1))
	}
	return ""
}

func (n Interface) association() string {
	if n.Address == "" {
		return ""
	}
	return element("association", text("publicIp", "192.0.2.1"), text("allocationId", n.Address))
}

func (w *World) describeSubnets(r *request) string {
	page, token := paged(r, ec2Pages, w.Subnets, filtered(r, fields[Subnet]{
		"subnet-id": func(s *Subnet) []string { return []string{s.ID} },
		"vpc-id":    func(s *Subnet) []string { return []string{s.VPC} },
	}))
	return text("nextToken", token) + list("subnetSet", "item", page, func(s Subnet) string {
		out := text("subnetId", s.ID) +
			text("vpcId", s.VPC) +
			text("cidrBlock", s.CIDR) +
			text("ownerId", cmp.Or(s.SharedBy, w.account()))
		if s.IPv6CIDR == "" {
			return out
		}
		return out + element("ipv6CidrBlockAssociationSet", element("item",
			text("ipv6CidrBlock", s.IPv6CIDR), element("ipv6CidrBlockState", text("state", "associated"))))
	})
}
