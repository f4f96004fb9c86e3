package model

import (
	"cmp"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/fix"
)

// Limit is the most of something that AWS allows in one place, such as 20 attached policies on a role, or 5 VPCs in a
// region. The role is called the parent, and each policy an item.
type Limit struct {
	// Noun is what messages call the parent, such as "IAM role". For a limit on a region it is the noun of the items.
	Noun string
	// Counts says what is counted, in the plural, such as "attached policies".
	Counts string
	// Default is the limit of an account that has not asked for more.
	Default int
	// Lowest is set when an account can have less than the default, because the default was once lower.
	Lowest int
	// Quota is set when an account can have the limit raised, to at most Highest. If Highest is zero, AWS names no maximum.
	Quota   *awsterms.Quota
	Highest int
	// Slack is how far above the limit AWS has been seen to accept. Within it, the pack only warns.
	Slack int
	// PerRegion is set when the limit is on an account's region, and so has no parent.
	PerRegion bool

	// Listing names the function in awsdeps that lists the items of a parent. It is empty when one input is all that
	// counts, as a managed policy's document is.
	Listing string
	// Sizes names the listing that gives the size of an item with a SizedBy.
	Sizes string
	// Contributors are the types whose inputs add items. The type of the parent is among them if its own inputs do.
	Contributors []Contributor
	// ParentTokens are the types of the parent. ParentName is the input that becomes its id, if there is one, as a role's
	// `name` does.
	ParentTokens []string
	ParentName   string

	// Error is the code with which AWS refuses, and Source is the page of AWS's documentation that gives the limit.
	Error, Source string
	// ErrorInPlace is set if an edit in place goes through another call than a create, and so gets another code.
	ErrorInPlace string
	// Reduce is the fix that brings the count under the limit. Its one value is the excess, followed by Unit if that is
	// set, as in "876 characters".
	Reduce fix.Wording
	Unit   string
}

// Contributor says how the inputs of a type count toward a limit.
type Contributor struct {
	Tokens []string
	// Parent is the input that names the parent, or lists several. It is empty when the resource is itself the parent.
	Parent string
	// Uses returns the items that a resource with these properties has. It is nil for a parent that has none of its own,
	// which is listed so that the pack sees when that parent is new.
	Uses func(get Properties) []Use
	// Owns says which items the provider removes when it sends the resource's own.
	Owns Ownership
	// AddsFirst is set when the provider adds the new items of a list before it removes the old ones.
	AddsFirst bool
}

// Ownership says which items of its parent a resource manages.
type Ownership int

const (
	// OwnItems is for a resource that removes only what it has added, as a RolePolicyAttachment does.
	OwnItems Ownership = iota
	// RecordedItems is for a list such as a group's `ingress`. The provider removes what the state has and the list
	// lacks, and a refresh puts every item of the parent into the state.
	RecordedItems
	// AllItems is for a list that replaces whatever AWS has, such as an interface's `securityGroups`.
	AllItems
)

// Use is an item as a resource's properties give it. An empty Key stands for the resource itself, as for a VPC.
type Use struct {
	awsterms.Item
	// Awaits names the input that the key depends on, if that is unknown until the update. The `policyArn` of an
	// attachment is unknown while the policy is new, for example.
	Awaits string
	// Digest, if set, is equal for two values that the provider takes for the same, and therefore does not send again.
	Digest string
}

// Threshold returns the count up to which the pack does not ask for the account's quota.
func (l *Limit) Threshold() int { return cmp.Or(l.Lowest, l.Default) }
