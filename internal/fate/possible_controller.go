package fate

import (
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// adjustForPossibleController makes a blocking verdict Unknown when no resource of the stack declares the holder, but
// one may control it all the same. If the update also deletes a Helm release that depends on a subnet, for example,
// that may remove the load balancer which holds the subnet.
func (j judge) adjustForPossibleController(holder model.LinkedHolder, order plan.Order, v Verdict) Verdict {
	if !v.isExpectedToBlock() || !holder.Unmanaged {
		return v
	}
	query := controllerQuery{holderType: holder.Type, neverSideEffect: holder.Behavior.NeverSideEffect, order: order}
	if holder.Behavior.Origin != nil {
		query.origin = holder.Behavior.Origin(holder.Holder)
	}
	if controller := j.findController(query); controller.Exists() {
		return unknown("may be controlled by " + controller.Quoted())
	}
	return v
}

// controllerQuery has all that findController needs to know of a holder, so that similar holders share one search.
type controllerQuery struct {
	holderType      awsdeps.HolderType
	origin          model.Origin
	neverSideEffect bool
	order           plan.Order
}

// findController returns the nearest resource that could control the holder and that changes in time, or the zero value.
func (j judge) findController(query controllerQuery) model.Resource {
	found, isCached := j.cache.controllers[query]
	if isCached {
		return found
	}
	if j.target.Controllers != nil {
		found = j.target.Controllers.Nearest(
			func(candidate model.PossibleController) bool { return couldControl(candidate, query) },
			func(candidate model.PossibleController) bool { return j.changesInTime(candidate.Resource, query.order) },
		)
	}
	j.cache.controllers[query] = found
	return found
}

// couldControl reports whether a resource could have made the holder. It asks for more evidence when the resource
// depends on the target only through others, because in a large stack nearly everything depends on the VPC that way.
func couldControl(candidate model.PossibleController, holder controllerQuery) bool {
	controls := candidate.Decl.Controls
	switch controls.Scope {
	case model.ControlsAnything:
		return candidate.Direct || holder.origin != model.MadeDirectly
	case model.ControlsUnknown:
		// No AWS resource puts objects in a bucket as a side effect of its own create, but another provider's might.
		if holder.neverSideEffect && !candidate.Decl.NotInAWS {
			return false
		}
		return candidate.Direct || holder.origin == model.MadeByService
	case model.ControlsOwnParts:
		if controls.FromAnywhere && holder.origin != model.MadeByService {
			return false
		}
		return slices.Contains(controls.HolderTypes, holder.holderType) && holder.origin != model.MadeDirectly
	case model.ControlsNothing:
	}
	return false
}

// changesInTime reports whether the update may change or delete a controller before the target's delete gives up.
func (j judge) changesInTime(controller model.Resource, order plan.Order) bool {
	switch {
	case order == plan.DeleteLast:
		return true
	case controller.Removes() || controller.Unplanned:
		return j.targetDeletedFirst(j.withOwner(model.LinkedHolder{}, controller)).Fate != Stays
	}
	return !j.waitsForTarget(controller.Change)
}
