// Package awsdeps asks AWS what still uses a resource. It only reads, batches its calls, and knows nothing of Pulumi.
package awsdeps

import "replaceguard/internal/awsterms"

// HolderType says what sort of thing a holder is, in words fit for a message.
type HolderType string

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
	// ManagedBy is what its tags say manages it, such as "Pulumi stack shop/prod".
	ManagedBy string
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
	// Truncated is set when a listing of contents stopped early, because what it had found settles the answer.
	Truncated bool
}

var deletionProtection = Holder{Type: awsterms.DeletionProtection, Name: "enabled"}

func holdersOf[T any](items []T, holder func(T) Holder) (holders []Holder) {
	for _, item := range items {
		holders = append(holders, holder(item))
	}
	return holders
}
