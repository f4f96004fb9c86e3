package fakeaws

import "cmp"

// Address is an Elastic IP.
type Address struct {
	ID string
	// Pool is "amazon" unless set. ManagedBy is the service that has made the address for itself, such as "alb".
	Pool, ManagedBy string
}

// AddAddress returns the allocation id.
func (w *World) AddAddress(address Address) string {
	address.ID = w.id(address.ID, "eipalloc")
	w.Addresses = append(w.Addresses, address)
	return address.ID
}

func (w *World) describeAddresses(*request) string {
	return list("addressesSet", "item", w.Addresses, func(a Address) string {
		return text("allocationId", a.ID) +
			text("publicIpv4Pool", cmp.Or(a.Pool, "amazon")) +
			text("networkBorderGroup", w.region()) +
			text("serviceManaged", a.ManagedBy)
	})
}

// PrefixList is a managed prefix list. One with no MaxEntries is AWS's own.
type PrefixList struct {
	ID, Name   string
	MaxEntries int
	IPv6       bool
}

func (w *World) describePrefixLists(r *request) string {
	matches := filtered(r, fields[PrefixList]{"prefix-list-id": func(p *PrefixList) []string { return []string{p.ID} }})
	page, token := paged(r, ec2Pages, w.PrefixLists, matches)
	return text("nextToken", token) + list("prefixListSet", "item", page, func(p PrefixList) string {
		return text("prefixListId", p.ID) +
			text("prefixListName", p.Name) +
			text("addressFamily", choose(p.IPv6, "IPv6", "IPv4")) +
			choose(p.MaxEntries == 0, text("ownerId", "AWS"), text("ownerId", w.account())+number("maxEntries", p.MaxEntries))
	})
}
