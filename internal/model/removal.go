package model

import "replaceguard/awsdeps"

// Removal is a resource of a kind that the update deletes or replaces, with all that the survey found about it.
type Removal struct {
	Resource
	Region string
	// Retained is set when the resource stays in AWS, as with `retainOnDelete`. It is surveyed only because the update
	// deletes its parts, such as the rules of a security group.
	Retained bool
	// Complete is set when AWS listed every holder.
	Complete bool
	// HasMoreContents is set when the lookup stopped before the end of the contents, as it does in a large bucket.
	HasMoreContents bool
	// Attempt is sure when the delete will be tried, the resource still exists, and nothing else runs before the
	// delete.
	Attempt Certainty
	Holders []LinkedHolder
	// Referrers are the resources of the stack whose old inputs name this one.
	Referrers []Resource
	// Controllers finds the resources that the update changes and that could control a holder which the stack does not
	// list. It is nil if the resource has no such holder.
	Controllers ControllerSearch
	// DeletedParts are the resource's parts that the update deletes, or may delete, before the resource itself.
	DeletedParts []Resource
	// Successors are the resources of the same type that the update creates. One may be this resource, renamed.
	Successors []Resource
	// SameName are the Successors that ask for this resource's name.
	SameName []Resource
	// StackOutputs names the stack outputs that had the resource's id. Other stacks may have got the id from them.
	StackOutputs []string
}

// PossibleController is a resource that depends on a removal and may control one of its holders. A Helm release that
// depends on a subnet may have created the load balancer in it, for example.
type PossibleController struct {
	Resource
	// Direct is set when the resource depends on the removal itself, and not only through other resources.
	Direct bool
}

// ControllerSearch searches the possible controllers of one removal. It is not a list, because thousands of removals can
// each have thousands of them.
type ControllerSearch interface {
	// Nearest returns the nearest possible controller that passes both tests, or the zero Resource.
	// couldControl must go only by Decl and Direct, and whatever passes it when not Direct must also pass it when Direct.
	Nearest(couldControl, changesInTime func(PossibleController) bool) Resource
}

// LinkedHolder is a holder together with the resources of the stack that have to do with it.
type LinkedHolder struct {
	awsdeps.Holder
	Behavior HolderBehavior
	// Lock is set when the holder is a setting of the resource itself, such as deletion protection.
	Lock *Lock
	// Owner is the resource of the stack that controls the holder, if there is one. For the network interface of an ECS
	// task it is the service.
	Owner Resource
	// Reference is how the Owner refers to the resource that is held.
	Reference Reference
	// Containers are the resources of the stack whose delete also removes the holder, such as a listener's load
	// balancer. For a kind with UsedVia, they are all the resources that stand for the holder.
	Containers []Resource
	// OwnerIsOnlyContainer is set when the Owner contains the holder but has no input for it, as when someone adds a
	// listener by hand to a load balancer of the stack.
	OwnerIsOnlyContainer bool
	// Unmanaged is set when no resource of the stack declares the holder.
	Unmanaged bool
	// NewReference is set when the Owner is not a holder yet, and becomes one in this update. It is the input that gets
	// the reference.
	NewReference string
}

// Title names the holder in a sentence, as in "ECS service web".
func (l LinkedHolder) Title() string { return string(l.Type) + " " + l.Name }
