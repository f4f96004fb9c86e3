package model

import (
	"replaceguard/awsdeps"
	"replaceguard/internal/props"
)

// Removal is a resource that leaves the state, with whatever holds it.
type Removal struct {
	Resource
	Region string
	// Retained is set when nothing asks AWS to delete it. It was surveyed because it loses parts.
	Retained bool
	// Complete is set when AWS listed every holder.
	Complete bool
	// HasMoreContents is set when it has more contents than were listed.
	HasMoreContents bool
	// Attempt says whether the delete is tried, on a resource that exists, with nothing run before it.
	Attempt Certainty
	Holders []LinkedHolder
	// Referrers are the resources of the stack whose old inputs name this one.
	Referrers []Resource
	// PossibleControllers are the changing resources that could control a holder which the stack does not list.
	PossibleControllers []PossibleController
	// DeletedParts are its own parts that the update deletes, or may, before it comes to this resource.
	DeletedParts []Resource
	// Successors are the new resources of the same type, and SameName those of them that ask for its name.
	Successors, SameName []Resource
	// StackOutputs are the outputs of the stack that had its id, which other stacks can read.
	StackOutputs []string
}

// PossibleController is a resource that depends on a removal.
type PossibleController struct {
	Resource
	// Direct is set when nothing stands between the two.
	Direct bool
}

// LinkedHolder is a holder and what the stack has to do with it.
type LinkedHolder struct {
	awsdeps.Holder
	Behavior HolderBehavior
	// Lock is set when the holder is a setting of the resource itself.
	Lock *Lock
	// Owner is the resource that controls the holder, if any, and Reference how that refers to the kind.
	Owner     Resource
	Reference Reference
	// Containers are the resources of the stack that a nested holder lives in, or all that stand for one that names nothing.
	Containers []Resource
	// OwnerIsOnlyContainer is set when the owner is only a container, and has no input for the holder.
	OwnerIsOnlyContainer bool
	// Unmanaged is set when no resource of the stack asked for the holder.
	Unmanaged bool
	// NewReference is the property through which this update gives the resource to an owner that does not hold it yet.
	NewReference string
}

// Title names the holder in a sentence.
func (l LinkedHolder) Title() string { return string(l.Type) + " " + l.Name }

// Claimant is a resource about to be created with a name or range.
type Claimant struct {
	Resource
	// Access is equal for two resources that are created with the same settings.
	Access string
	// Scope is the id of what the claim must be unique in. With NewScope it is the URN of that, or empty if that is not known.
	Scope    string
	NewScope bool
	// Claims are those that are known now.
	Claims    []props.Value
	Occupants []Occupant
	// Confirmed is set when the occupants come from AWS rather than from the state.
	Confirmed bool
}

// Clashing returns the claim that clashes with another, or an absent value.
func (c *Claimant) Clashing(other string) props.Value {
	for _, own := range c.Claims {
		if c.Kind().Claim.Clash(own.Text(), other) {
			return own
		}
	}
	return props.Value{}
}

// Occupant is what has a claim now, with the resource of this stack that it is, if any.
type Occupant struct {
	awsdeps.Occupant
	Owner Resource
}

// Unchecked is something that could not be checked.
type Unchecked struct {
	// Of, if set, is what the phrase in What refers to.
	Of          Resource
	What, Cause string
	// NeverBlocks omissions hide nothing that the pack could have blocked, so they never block.
	NeverBlocks bool
}

// UnseenDelete is the omission of a delete that no preview has judged. All have one cause, so an update says it once.
func UnseenDelete(r Resource) Unchecked {
	return Unchecked{
		Of: r, What: "what uses", NeverBlocks: true,
		Cause: "an update can check no delete at its end, and the pack saw no preview of this one: run `pulumi preview` first",
	}
}
