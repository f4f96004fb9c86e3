package fakeaws

import (
	"cmp"
	"slices"
	"strings"
)

// Group is a security group.
type Group struct {
	ID, Name, VPC   string
	Ingress, Egress []Rule
	Associations    []Association
	// PeeredVPCs refer to the group across a peering connection.
	PeeredVPCs []string
	Tags       map[string]string
}

// Rule is a permission. Its source is an IPv4 or IPv6 range, a prefix list or a group id.
type Rule struct {
	Protocol string
	From, To int
	Source   string
}

// Association shares a group with another VPC. Its state is "associated" unless set.
type Association struct{ VPC, State string }

// AddGroup returns the group's id.
func (w *World) AddGroup(group Group) string {
	group.ID, group.VPC = w.id(group.ID, "sg"), cmp.Or(group.VPC, DefaultVPC)
	group.Name = cmp.Or(group.Name, "group-"+group.ID)
	if w.groupNames == nil {
		w.groupNames = map[string]string{}
	}
	w.Groups = append(w.Groups, group)
	w.groupNames[group.ID] = group.Name
	return group.ID
}

func (w *World) groupIdentifier(id string) string {
	return text("groupId", id) + text("groupName", w.groupNames[id])
}

func sources(rules []Rule) []string {
	return mapped(rules, func(rule Rule) string { return rule.Source })
}

func (w *World) describeGroups(r *request) string {
	page, token := paged(r, ec2Pages, w.Groups, filtered(r, fields[Group]{
		"group-id":                      func(g *Group) []string { return []string{g.ID} },
		"group-name":                    func(g *Group) []string { return []string{g.Name} },
		"vpc-id":                        func(g *Group) []string { return []string{g.VPC} },
		"ip-permission.group-id":        func(g *Group) []string { return sources(g.Ingress) },
		"egress.ip-permission.group-id": func(g *Group) []string { return sources(g.Egress) },
	}))
	return text("nextToken", token) + list("securityGroupInfo", "item", page, func(g Group) string {
		return text("groupId", g.ID) +
			text("groupName", g.Name) +
			text("vpcId", g.VPC) +
			text("ownerId", w.account()) +
			tagSet(g.Tags) +
			list("ipPermissions", "item", g.Ingress, Rule.xml) +
			list("ipPermissionsEgress", "item", g.Egress, Rule.xml)
	})
}

func (rule Rule) xml() string {
	set, field := "ipRanges", "cidrIp"
	switch {
	case strings.HasPrefix(rule.Source, "sg-"):
		set, field = "groups", "groupId"
	case strings.HasPrefix(rule.Source, "pl-"):
		set, field = "prefixListIds", "prefixListId"
	case strings.Contains(rule.Source, ":"):
		set, field = "ipv6Ranges", "cidrIpv6"
	}
	out := text("ipProtocol", cmp.Or(rule.Protocol, "tcp")) + records(set, "item", field, []string{rule.Source})
	if rule.Protocol == "-1" {
		return out
	}
	return out + number("fromPort", rule.From) + number("toPort", rule.To)
}

func (w *World) describeAssociations(r *request) string {
	type shared struct {
		Association
		group string
	}
	var all []shared
	for _, group := range w.Groups {
		for _, association := range group.Associations {
			all = append(all, shared{association, group.ID})
		}
	}
	page, token := paged(r, ec2Pages, all, filtered(r, fields[shared]{"group-id": func(s *shared) []string {
		return []string{s.group}
	}}))
	return text("nextToken", token) + list("securityGroupVpcAssociationSet", "item", page, func(s shared) string {
		return text("groupId", s.group) + text("vpcId", s.VPC) + text("state", cmp.Or(s.State, "associated"))
	})
}

func (w *World) describeReferences(r *request) string {
	var items []string
	for _, id := range r.numbered("GroupId") {
		i := slices.IndexFunc(w.Groups, func(group Group) bool { return group.ID == id })
		if i < 0 {
			return r.fail("InvalidGroup.NotFound")
		}
		for _, vpc := range w.Groups[i].PeeredVPCs {
			items = append(items, element("item", text("groupId", id), text("referencingVpcId", vpc)))
		}
	}
	return element("securityGroupReferenceSet", items...)
}
