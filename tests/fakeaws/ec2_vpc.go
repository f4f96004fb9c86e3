package fakeaws

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// VPCPart is a route table, ACL or gateway, as the prefix of its id says: rtb, acl, igw, eigw or vgw.
type VPCPart struct {
	ID, VPC string
	// Default marks the main route table and the default ACL.
	Default bool
}

// AddVPC returns the id of a new VPC, which has a default security group, a main route table and a default ACL.
func (w *World) AddVPC() string {
	id := w.id("", "vpc")
	w.VPCs = append(w.VPCs, id)
	w.AddGroup(Group{Name: "default", VPC: id})
	w.VPCParts = append(w.VPCParts, VPCPart{w.id("", "rtb"), id, true}, VPCPart{w.id("", "acl"), id, true})
	return id
}

// AddVPCPart returns the part's id.
func (w *World) AddVPCPart(prefix, vpc string) string {
	part := VPCPart{ID: w.id("", prefix), VPC: vpc}
	w.VPCParts = append(w.VPCParts, part)
	return part.ID
}

// vpcParts returns the handler that lists the parts whose ids have that prefix.
func vpcParts(prefix, set string, limits pageLimits, render func(VPCPart) string) handler {
	inVPC := func(p *VPCPart) []string { return []string{p.VPC} }
	itself := func(p *VPCPart) []string { return []string{p.ID} }
	known := map[string]fields[VPCPart]{
		"rtb": {"vpc-id": inVPC, "route-table-id": itself}, "acl": {"vpc-id": inVPC}, "vgw": {"attachment.vpc-id": inVPC},
		"igw": {"attachment.vpc-id": inVPC, "internet-gateway-id": itself},
	}[prefix]
	return func(w *World, r *request) string {
		// A call that has no pages, such as DescribeVpnGateways, always returns the whole list.
		if limits == unpaged {
			r.pageCap, r.fault.EmptyPage = 0, false
		}
		matches := filtered(r, known)
		page, token := paged(r, limits, w.VPCParts, func(p *VPCPart) bool {
			return strings.HasPrefix(p.ID, prefix+"-") && matches(p)
		})
		return text("nextToken", token) + list(set, "item", page, func(p VPCPart) string {
			return render(p) + text("ownerId", w.account())
		})
	}
}

func (p VPCPart) routeTable() string {
	return text("routeTableId", p.ID) +
		text("vpcId", p.VPC) +
		element("associationSet", element("item", flag("main", p.Default)))
}

func (p VPCPart) acl() string {
	return text("networkAclId", p.ID) + text("vpcId", p.VPC) + flag("default", p.Default)
}

func gateway(id, attachments string) func(VPCPart) string {
	return func(p VPCPart) string {
		if p.VPC == "" {
			return text(id, p.ID)
		}
		return text(id, p.ID) + element(attachments, element("item", text("vpcId", p.VPC), text("state", "attached")))
	}
}

func (w *World) describeVPCs(r *request) string {
	vpcs := append(mapped(w.Groups, func(group Group) string { return group.VPC }), DefaultVPC)
	vpcs = append(vpcs, w.VPCs...)
	slices.Sort(vpcs)
	page, token := paged(r, ec2Pages, slices.Compact(vpcs), filtered(r, fields[string]{
		"vpc-id":     func(vpc *string) []string { return []string{*vpc} },
		"is-default": func(vpc *string) []string { return []string{strconv.FormatBool(*vpc == DefaultVPC)} },
	}))
	return text("nextToken", token) + list("vpcSet", "item", page, func(id string) string {
		return text("vpcId", id) + text("ownerId", cmp.Or(w.SharedVPCs[id], w.account()))
	})
}
