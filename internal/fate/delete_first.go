package fate

import (
	"slices"

	"replaceguard/internal/model"
	"replaceguard/plan"
)

const mayBeDeletedInTime = "is replaced too, and may be deleted in time"

// targetDeletedFirst decides for a holder with an owner, when the target is deleted before its replacement is created.
// Pulumi deletes an owner ahead of the target only if the owner must be replaced too. That is true of a
// SecurityGroupRule, for example, but not of an ECS service, which changes its security groups in place.
func (j judge) targetDeletedFirst(holder model.LinkedHolder) Verdict {
	deletedAhead := j.DeletedAhead(holder.Owner.Change, j.root())
	if deletedAhead == plan.Yes {
		return released
	}
	v := unknown(mayBeDeletedInTime)
	if deletedAhead == plan.No {
		v = j.ownerNotDeletedAhead(holder)
	}
	return v.or(j.ownerDeletedByAnotherRoot(holder))
}

// ownerNotDeletedAhead decides for an owner that is still there when the target's delete begins.
// The holder can then let go only through a step of the owner's own, while the provider retries.
func (j judge) ownerNotDeletedAhead(holder model.LinkedHolder) Verdict {
	owner := holder.Owner
	switch {
	case owner.Op == plan.Delete && j.mayBeHiddenByAnotherResource(owner):
		return unknown("is missing from the preview, and may yet move")
	case owner.Op == plan.Delete:
		return stays("is deleted only at the end of the update")
	case j.mayBeReplacedUnseen(owner):
		return unknown("may be replaced too, and so deleted in time")
	case j.waitsForTarget(owner.Change):
		return stays("waits for the new " + j.target.Noun())
	case owner.Op == plan.Keep:
		v := j.keptOwner(holder)
		if v.Fate == Released && !j.retryOutlasts(holder, 0) {
			return unknown("moves away, but perhaps too late")
		}
		return v
	case owner.Order == plan.DeleteFirst && owner.Reason != plan.Upstream:
		return j.ownerDeletedInParallel(holder, owner.Change)
	case owner.Order == plan.DeleteLast && owner.Doubt == "":
		return stays(isReplacedCreateFirst)
	}
	return unknown(mayBeDeletedInTime)
}

// mayBeHiddenByAnotherResource reports whether an owner that looks removed may be declared inside an `apply`, which a
// preview skips when its value is unknown. An `apply` on the target or its root does not count, because that runs only
// after the delete.
func (j judge) mayBeHiddenByAnotherResource(owner model.Resource) bool {
	return slices.ContainsFunc(owner.Awaits, func(awaited *plan.Change) bool {
		return awaited != j.target.Change && awaited != j.root()
	})
}

// mayBeReplacedUnseen reports whether the owner depends on the target, and neither the preview nor the catalog says
// whether it is replaced with the target.
func (j judge) mayBeReplacedUnseen(owner model.Resource) bool {
	return owner.Unplanned && owner.Traits == nil && slices.Contains(owner.Old.Dependencies, j.target.Old.URN)
}

// ownerDeletedInParallel decides for an owner that the delete-first replacement of otherRoot deletes, where otherRoot
// does not wait for the target. That is in time if the target waits for otherRoot, or the provider retries for long enough.
func (j judge) ownerDeletedInParallel(holder model.LinkedHolder, otherRoot *plan.Change) Verdict {
	if j.Waits(j.root(), otherRoot) || j.retryOutlasts(holder, holder.Owner.Decl.DeleteTakes) {
		return released
	}
	return unknown("is deleted at the same time, but perhaps too late")
}

// ownerDeletedByAnotherRoot looks for another delete-first replacement that deletes the owner in time. An ECS service
// that holds a security group, for example, is deleted early when its cluster is replaced delete-first.
func (j judge) ownerDeletedByAnotherRoot(holder model.LinkedHolder) Verdict {
	v := stays("")
	owner := holder.Owner.Change
	if !owner.Removes() {
		return v
	}
	roots := j.rootsThatMayDelete(owner)
	delete(roots, j.root())
	for _, root := range nearestFirst(owner, roots, j.removedDependencies) {
		// A replacement that waits for the target starts too late to help.
		if j.waitsForTarget(root) {
			continue
		}
		deletedAhead := j.DeletedAhead(owner, root)
		switch {
		case deletedAhead == plan.Yes && root.Order == plan.DeleteFirst && root.Doubt == "":
			v = v.or(j.ownerDeletedInParallel(holder, root))
		case deletedAhead != plan.No:
			v = v.or(mayBeDeletedWith(root))
		}
	}
	return v
}

func mayBeDeletedWith(root *plan.Change) Verdict {
	return unknown("may be deleted in time, along with " + model.Quoted(root))
}
