// Package awsread asks AWS what still uses a resource. It only reads, batches its calls, and knows nothing of Pulumi.
package awsread

import (
	"cmp"
	"slices"
	"sync"
)

// HolderType says what sort of thing a holder is, in words fit for a message.
type HolderType string

// The types of holder.
const (
	APIGateway          HolderType = "API Gateway domain"
	AutoScalingGroup    HolderType = "auto scaling group"
	CloudFront          HolderType = "CloudFront distribution"
	DBCluster           HolderType = "RDS cluster"
	DBInstance          HolderType = "RDS database"
	ECSService          HolderType = "ECS service"
	ECSTask             HolderType = "ECS task"
	EFSMountTarget      HolderType = "EFS mount target"
	EKSCluster          HolderType = "EKS cluster"
	Instance            HolderType = "instance"
	Interface           HolderType = "network interface"
	LambdaFunction      HolderType = "Lambda function"
	LaunchTemplate      HolderType = "launch template"
	Listener            HolderType = "listener"
	ListenerCertificate HolderType = "listener certificate"
	ListenerRule        HolderType = "listener rule"
	LoadBalancer        HolderType = "load balancer"
	NATGateway          HolderType = "NAT gateway"
	OtherResource       HolderType = "resource"
	PeeredVPC           HolderType = "peered VPC"
	SecurityGroupRule   HolderType = "rule of security group"
	VPCAssociation      HolderType = "VPC association"
	VPCEndpoint         HolderType = "VPC endpoint"
)

// Grip says how a holder holds on.
type Grip int

// The grips.
const (
	// Firm holds until someone changes or deletes the holder.
	Firm Grip = iota
	// Loose holds now but may let go by itself: it is being deleted, draining or short-lived.
	Loose
	// Untraced holds on behalf of a long-lived service whose resource could not be identified.
	Untraced
	// Dangling only names the resource: the delete works, and the holder breaks later.
	Dangling
)

// Prefixes of the keys that stand for things known only by name.
const (
	FleetKey     = "fleet:"
	NodeGroupKey = "nodes:"
)

// Holder is one thing that uses a resource.
type Holder struct {
	Type HolderType
	// ID is an ARN or an EC2 id where one is known.
	ID     string
	Name   string
	Detail string
	// Keys are ids and ARNs of the resources that could control the holder, the most specific first.
	Keys       []string
	Interfaces []string
	Instances  []string
	Grip       Grip
	// Note says why the grip is not firm, or why the holder is pinned.
	Note string
	// Pinned is set when only deleting the owner, not changing it, would release the resource.
	Pinned bool
	// Rule is the permission, when the holder is a rule.
	Rule *Permission
}

// Usage is what is known of one resource's holders.
type Usage struct {
	Holders []Holder
	// Gaps lists what could not be looked up. Without holders and gaps, and if found, the resource is clear.
	Gaps []Gap
	// Found is set when AWS confirmed the resource, and Missing when it answered without it.
	Found, Missing bool
	// Account is the account that answered, when the resource is missing.
	Account string
	// Owner is the account that a found resource belongs to, where its id does not say.
	Owner string
}

// Findings collects the results of concurrent lookups for a set of resources.
type Findings struct {
	mu     sync.Mutex
	usages map[string]*Usage
	index  map[[3]string]int
}

func newFindings(ids []string) *Findings {
	f := &Findings{usages: map[string]*Usage{}, index: map[[3]string]int{}}
	for _, id := range ids {
		f.usages[id] = &Usage{}
	}
	return f
}

// hold records a holder of id, merging it with an earlier sighting. Other ids than those asked for are ignored.
func (f *Findings) hold(id string, holder Holder) {
	f.mu.Lock()
	defer f.mu.Unlock()
	usage := f.usages[id]
	if usage == nil {
		return
	}
	key := [3]string{id, string(holder.Type) + holder.ID, holder.Detail}
	i, seen := f.index[key]
	if !seen {
		holder.Keys, holder.Interfaces = slices.Clone(holder.Keys), slices.Clone(holder.Interfaces)
		holder.Instances = slices.Clone(holder.Instances)
		f.index[key], usage.Holders = len(usage.Holders), append(usage.Holders, holder)
		return
	}
	known := &usage.Holders[i]
	known.Interfaces = append(known.Interfaces, holder.Interfaces...)
	known.Instances = append(known.Instances, holder.Instances...)
	if holder.Grip < known.Grip {
		known.Grip, known.Note = holder.Grip, holder.Note
	}
}

// miss records, unless err is nil, that something could not be looked up for the given ids.
func (f *Findings) miss(ids []string, effect Effect, err error) {
	if err == nil {
		return
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	gap := Gap{Effect: effect, Cause: Explain(err)}
	for _, id := range ids {
		if usage := f.usages[id]; usage != nil && !slices.Contains(usage.Gaps, gap) {
			usage.Gaps = append(usage.Gaps, gap)
		}
	}
}

// confirm records which of the ids a census found, or that it failed.
func (f *Findings) confirm(ids []string, listed []Occupant, err error) {
	if err != nil {
		f.miss(ids, HoldersUnseen, err)
		return
	}
	owners := map[string]string{}
	for _, occupant := range listed {
		owners[occupant.ID] = occupant.owner
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, id := range ids {
		usage := f.usages[id]
		usage.Owner, usage.Found = owners[id]
		usage.Missing = !usage.Found
	}
}

func (u *Usage) sort() {
	for i := range u.Holders {
		u.Holders[i].Interfaces = distinct(u.Holders[i].Interfaces)
		u.Holders[i].Instances = distinct(u.Holders[i].Instances)
	}
	slices.SortFunc(u.Holders, func(a, b Holder) int {
		return cmp.Or(cmp.Compare(a.Type, b.Type), cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID), cmp.Compare(a.Detail, b.Detail))
	})
	slices.SortFunc(u.Gaps, func(a, b Gap) int { return cmp.Or(cmp.Compare(a.Effect, b.Effect), cmp.Compare(a.Cause, b.Cause)) })
}

func distinct(texts []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(texts)))
}
