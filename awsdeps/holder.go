// Package awsdeps asks AWS what still uses a resource. It only reads, batches its calls, and knows nothing of Pulumi.
// It is the released view of internal/awsread. Its types are its own, because apidiff takes an alias for a change.
package awsdeps

import "replaceguard/internal/awsread"

// HolderType says what sort of thing a holder is, in words fit for a message.
type HolderType string

// The types of holder that have a name here. A kind from policies.Kinds can have others.
const (
	APIGateway          = HolderType(awsread.APIGateway)
	AutoScalingGroup    = HolderType(awsread.AutoScalingGroup)
	CloudFront          = HolderType(awsread.CloudFront)
	DBCluster           = HolderType(awsread.DBCluster)
	DBInstance          = HolderType(awsread.DBInstance)
	ECSService          = HolderType(awsread.ECSService)
	ECSTask             = HolderType(awsread.ECSTask)
	EFSMountTarget      = HolderType(awsread.EFSMountTarget)
	EKSCluster          = HolderType(awsread.EKSCluster)
	Instance            = HolderType(awsread.Instance)
	Interface           = HolderType(awsread.Interface)
	LambdaFunction      = HolderType(awsread.LambdaFunction)
	LaunchTemplate      = HolderType(awsread.LaunchTemplate)
	Listener            = HolderType(awsread.Listener)
	ListenerCertificate = HolderType(awsread.ListenerCertificate)
	ListenerRule        = HolderType(awsread.ListenerRule)
	LoadBalancer        = HolderType(awsread.LoadBalancer)
	NATGateway          = HolderType(awsread.NATGateway)
	OtherResource       = HolderType(awsread.OtherResource)
	PeeredVPC           = HolderType(awsread.PeeredVPC)
	SecurityGroupRule   = HolderType(awsread.SecurityGroupRule)
	VPCAssociation      = HolderType(awsread.VPCAssociation)
	VPCEndpoint         = HolderType(awsread.VPCEndpoint)
)

// Grip says how a holder holds on.
type Grip int

// The grips.
const (
	// Firm holds until someone changes or deletes the holder.
	Firm = Grip(awsread.Firm)
	// Loose holds now but may let go by itself.
	Loose = Grip(awsread.Loose)
	// Untraced holds on behalf of a service whose resource could not be identified.
	Untraced = Grip(awsread.Untraced)
	// Dangling only names the resource.
	Dangling = Grip(awsread.Dangling)
)

// Prefixes of the keys that stand for things known only by name.
const (
	FleetKey     = awsread.FleetKey
	NodeGroupKey = awsread.NodeGroupKey
)

// Holder is one thing that uses a resource.
type Holder struct {
	Type HolderType
	// ID is an ARN or an EC2 id where one is known.
	ID, Name, Detail string
	// Keys are ids and ARNs of the resources that could control the holder, the most specific first.
	Keys, Interfaces, Instances []string
	Grip                        Grip
	// Note says why the grip is not firm, or why the holder is pinned.
	Note string
	// Pinned is set when only deleting the owner, not changing it, would release the resource.
	Pinned bool
	// Rule is the permission, when the holder is a rule.
	Rule *Permission
}

// ConsoleURL returns the holder's page in the AWS console, or that of its first interface, or "".
func (h Holder) ConsoleURL(region string) string {
	return awsread.Holder{Type: awsread.HolderType(h.Type), ID: h.ID, Interfaces: h.Interfaces}.ConsoleURL(region)
}

// Effect is what a failed lookup leaves unknown.
type Effect int

// The effects, from the most serious down.
const (
	HoldersUnseen  = Effect(awsread.HoldersUnseen)
	OwnersUnseen   = Effect(awsread.OwnersUnseen)
	DanglersUnseen = Effect(awsread.DanglersUnseen)
)

// Gap is a lookup that gave no complete answer.
type Gap struct {
	Effect Effect
	Cause  string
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

func usageOf(inner *awsread.Usage) *Usage {
	usage := &Usage{Found: inner.Found, Missing: inner.Missing, Account: inner.Account, Owner: inner.Owner}
	for _, h := range inner.Holders {
		usage.Holders = append(usage.Holders, Holder{
			HolderType(h.Type), h.ID, h.Name, h.Detail, h.Keys, h.Interfaces, h.Instances, Grip(h.Grip), h.Note, h.Pinned, (*Permission)(h.Rule),
		})
	}
	for _, gap := range inner.Gaps {
		usage.Gaps = append(usage.Gaps, Gap{Effect(gap.Effect), gap.Cause})
	}
	return usage
}
