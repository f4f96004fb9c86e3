package awsdeps

import (
	"cmp"
	"regexp"
	"strings"

	"replaceguard/internal/awsterms"
)

// AWS does not document these descriptions. One that matches nothing leaves the interface as its own holder.
var (
	balancerDescription = regexp.MustCompile(`^ELB ((?:app|net|gwy)/([^/]+)/\w+|[\w-]+)$`)
	mountDescription    = regexp.MustCompile(`^EFS mount target for (fs-\w+)(?: \((fsmt-\w+)\))?`)
	resolverDescription = regexp.MustCompile(`^Route 53 Resolver: (rslvr-[\w-]+)`)
	natDescription      = regexp.MustCompile(`^Interface for NAT Gateway (nat-\w+)`)
	eksDescription      = regexp.MustCompile(`^Amazon EKS (\S+)$`)
	// shortLived are the interfaces of builds and jobs, and those that the provider removes itself.
	shortLived = regexp.MustCompile(`AWSCodeBuild|Attached to Glue|^DMSNetworkInterface|:Comprehend$|^QuickSight`)
)

// isPodInterface spots what the Kubernetes CNI or EKS makes for the pods of a node.
func isPodInterface(n *netInterface) bool {
	return strings.HasPrefix(strings.ToLower(n.description), "aws-k8s-")
}

// ownerByDescription names the owner of an interface that needs no further call to trace.
func (c *Client) ownerByDescription(n *netInterface) Holder {
	owner := func(typ HolderType, id, name string) Holder {
		return Holder{Type: typ, ID: id, Name: name, Keys: []string{id, n.id}}
	}
	if match := balancerDescription.FindStringSubmatch(n.description); match != nil && n.managed {
		holder := owner(awsterms.LoadBalancer, c.arn("elasticloadbalancing", n.account, "loadbalancer/"+match[1]), cmp.Or(match[2], match[1]))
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
	// Each node sweeps its cluster's leaked interfaces hourly, so one can go during the retry. With no node left it may never.
	case isPodInterface(n) && (n.detached || n.detaching):
		holder.Grip, holder.Note = Loose, "stays until it is deleted by hand, unless its Kubernetes cluster cleans it up"
	case isPodInterface(n):
		holder.Grip, holder.Note = Loose, "stays as long as its Kubernetes pod"
	case shortLived.MatchString(n.description) || shortLived.MatchString(n.requester) || isECSTrunk(n):
		holder.Grip, holder.Note = Loose, "is of a kind that goes away by itself"
	case n.managed, resolver != nil, n.interfaceType != "" && n.interfaceType != "interface" && !strings.HasPrefix(n.interfaceType, "efa"):
		holder.Grip, holder.Note = Untraced, "belongs to an AWS service"
	}
	return holder
}

func interfaceHolder(n *netInterface) Holder {
	holder := Holder{Type: awsterms.Interface, ID: n.id, Name: n.id, Keys: []string{n.id}}.withOrigin(n.origin)
	if n.description != "" {
		holder.Detail = `"` + n.description + `"`
	}
	return holder
}

// untracedInterface is an interface whose owner was looked for and not found.
func untracedInterface(n *netInterface, grip Grip, note string) Holder {
	holder := interfaceHolder(n)
	holder.Grip, holder.Note = grip, note
	return holder
}
