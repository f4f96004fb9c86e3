package awsdeps

import "replaceguard/internal/awsterms"

// HolderType says what a holder is, such as "ECS service". The value is printed in messages.
type HolderType string

// Grip says whether a holder makes AWS refuse the delete, and whether that can end without anyone acting.
type Grip int

// The values of Grip, from the most certain to block a delete to the least.
const (
	// Firm means that the holder blocks the delete until someone changes or deletes the holder.
	Firm Grip = iota
	// Loose means that the holder blocks the delete now but may stop by itself, as an instance that is terminating does.
	Loose
	// Untraced means that a long-lived AWS service blocks the delete, for a resource that could not be identified.
	Untraced
	// Dangling means that the holder only refers to the resource, as a launch template does to a security group.
	// The delete succeeds, and the holder breaks later.
	Dangling
)

// Holder is one thing in AWS that uses a resource, such as an ECS service whose tasks are in a security group.
type Holder struct {
	Type HolderType
	// ID is the holder's ARN or EC2 id, where the lookup knows either.
	ID string
	// Name is what a message calls the holder.
	Name string
	// Detail tells apart holders that have the same name, such as the rules of one group: "ingress tcp 443".
	Detail string
	// Keys identify the resources that could control the holder, the most specific first. A listener rule has its own
	// ARN, then its listener's, then its load balancer's. A caller matches them against the resources that it manages.
	Keys []string
	// Interfaces and Instances are the ids of the network interfaces and EC2 instances through which the holder uses
	// the resource.
	Interfaces []string
	Instances  []string
	Grip       Grip
	// Note continues a sentence about the holder, as in "is being deleted". It usually says why Grip is not Firm.
	Note string
	// Pinned is set when the holder's owner must be deleted to release the resource, because editing it is not enough.
	// The published versions of a Lambda function keep their security groups, for example.
	Pinned bool
	// Rule is set when the holder is a rule of a security group.
	Rule *Permission
	// ManagedBy is what manages the holder according to its tags, such as "Pulumi stack shop/prod".
	ManagedBy string
}

// Usage is what a lookup learned about one resource.
type Usage struct {
	Holders []Holder
	// Gaps lists what could not be looked up. A resource that was found, and has no holders and no gaps, is unused.
	Gaps []Gap
	// Found is set when AWS confirmed that the resource exists, and Missing when AWS answered that it does not.
	// Neither is set when the call failed.
	Found, Missing bool
	// Account is the account that was asked. It is set only for a missing resource, which may be in another account.
	Account string
	// Owner is the account that a found resource belongs to, for kinds whose id does not say.
	Owner string
	// Truncated is set when Holders has only a sample of the resource's contents. A few objects are enough to show
	// that a bucket is not empty.
	Truncated bool
}

// deletionProtection stands for the setting of that name. It is reported as a holder because it makes AWS refuse the
// delete.
var deletionProtection = Holder{Type: awsterms.DeletionProtection, Name: "enabled"}

func holdersOf[T any](items []T, holder func(T) Holder) (holders []Holder) {
	for _, item := range items {
		holders = append(holders, holder(item))
	}
	return holders
}
