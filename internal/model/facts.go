package model

import (
	"replaceguard/awsdeps"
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
