package awsdeps

import (
	"cmp"
	"regexp"
	"strings"

	"replaceguard/internal/awsterms"
)

// These patterns match the descriptions that AWS services give their network interfaces. AWS does not document them,
// so an interface that matches no pattern is still reported, as a holder of its own.
var (
	balancerDescription = regexp.MustCompile(`^ELB ((?:app|net|gwy)/([^/]+)/\w+|[\w-]+)$`)
	mountDescription    = regexp.MustCompile(`^EFS mount target for (fs-\w+)(?: \((fsmt-\w+)\))?`)
	resolverDescription = regexp.MustCompile(`^Route 53 Resolver: (rslvr-[\w-]+)`)
	natDescription      = regexp.MustCompile(`^Interface for NAT Gateway (nat-\w+)`)
	eksDescription      = regexp.MustCompile(`^Amazon EKS (\S+)$`)
	// shortLived matches the interfaces of builds and jobs, and the interfaces that the provider removes itself.
	shortLived = regexp.MustCompile(`AWSCodeBuild|Attached to Glue|^DMSNetworkInterface|:Comprehend$|^QuickSight`)
)

// isPodInterface reports whether the Kubernetes CNI plugin or EKS created the interface for the pods of a node.
func isPodInterface(n *netInterface) bool {
	return strings.HasPrefix(strings.ToLower(n.description), "aws-k8s-")
}

// ownerByDescription returns the owner that an interface's description names, with no further call. "ELB
// app/shop/1a2b" is the load balancer "shop", for example. If the description names no owner, the interface itself is
// the holder.
func (c *Client) ownerByDescription(n *netInterface) Holder {
	owner := func(typ HolderType, id, name string) Holder {
		return Holder{Type: typ, ID: id, Name: name, Keys: []string{id, n.id}}
	}
	if match := balancerDescription.FindStringSubmatch(n.description); match != nil && n.managed {
		arn := c.arn("elasticloadbalancing", n.account, "loadbalancer/"+match[1])
		holder := owner(awsterms.LoadBalancer, arn, cmp.Or(match[2], match[1]))
		if n.detached {
			holder.Grip, holder.Note = Loose, "has only detached interfaces, as just after it is deleted"
		}
		return holder
	}
	if match := mountDescription.FindStringSubmatch(n.description); match != nil {
		if match[2] == "" {
			return owner(awsterms.EFSMountTarget, n.id, match[1])
		}
		return owner(awsterms.EFSMountTarget, match[2], match[2]+" of "+match[1])
	}
	if match := natDescription.FindStringSubmatch(n.description); match != nil {
		return owner(awsterms.NATGateway, match[1], match[1])
	}
	if match := eksDescription.FindStringSubmatch(n.description); match != nil {
		return owner(awsterms.EKSCluster, c.arn("eks", n.account, "cluster/"+match[1]), match[1])
	}
	holder := interfaceHolder(n)
	resolver := resolverDescription.FindStringSubmatch(n.description)
	if resolver != nil {
		holder.Keys = append(holder.Keys, resolver[1])
	}
	switch {
	// Each node deletes its cluster's leaked interfaces once an hour, which can happen while the provider retries the
	// delete. If no node is left, it may never happen.
	case isPodInterface(n) && (n.detached || n.detaching):
		holder.Grip, holder.Note = Loose, "stays until it is deleted by hand, unless its Kubernetes cluster cleans it up"
	case isPodInterface(n):
		holder.Grip, holder.Note = Loose, "stays as long as its Kubernetes pod"
	case shortLived.MatchString(n.description) || shortLived.MatchString(n.requester) || isECSTrunk(n):
		holder.Grip, holder.Note = Loose, "is of a kind that goes away by itself"
	case n.managed, resolver != nil, hasServiceType(n):
		holder.Grip, holder.Note = Untraced, "belongs to an AWS service"
	}
	return holder
}

// hasServiceType reports whether the interface has a type that only an AWS service creates, such as "transit_gateway".
func hasServiceType(n *netInterface) bool {
	return n.interfaceType != "" && n.interfaceType != "interface" && !strings.HasPrefix(n.interfaceType, "efa")
}

// interfaceHolder describes the interface itself as the holder.
func interfaceHolder(n *netInterface) Holder {
	holder := Holder{Type: awsterms.Interface, ID: n.id, Name: n.id, Keys: []string{n.id}}.withOrigin(n.origin)
	if n.description != "" {
		holder.Detail = `"` + n.description + `"`
	}
	return holder
}

// untracedInterface describes an interface whose owner was searched for and not found.
func untracedInterface(n *netInterface, grip Grip, note string) Holder {
	holder := interfaceHolder(n)
	holder.Grip, holder.Note = grip, note
	return holder
}
