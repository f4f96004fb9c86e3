package fate

import (
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// These reasons are given both at preview and during an update.
const (
	isBeingImported       = "is being imported"
	isRetained            = "is retained, so it stays in AWS"
	isReplacedCreateFirst = "is replaced, but deleted only at the end of the update"
)

// ownedHolder decides for a holder that a resource of this stack controls, by what the update does to that owner.
func (j judge) ownedHolder(holder model.LinkedHolder, order plan.Order) Verdict {
	owner := holder.Owner
	switch {
	case j.Mode == plan.Updating:
		return j.duringUpdate(holder, order)
	// The old state has no inputs of this owner to compare the new ones with.
	case !owner.Owned() || owner.Imported:
		return unknown(isBeingImported)

	// In these four cases the owner leaves the state, but nothing asks AWS to delete the holder.
	case owner.Removes() && owner.ToldToSkipDelete():
		return stays("has `" + owner.Decl.SkipDelete + "`, so it stays in AWS")
	case owner.Removes() && owner.Decl.NeverDeleted:
		return stays("changes nothing in AWS when it is deleted")
	case owner.Removes() && owner.StaysInAWS():
		return stays(isRetained)
	case owner.Removes() && j.SkipsDelete(owner.Change):
		return unknown("is left to `deletedWith`")

	case order == plan.DeleteFirst:
		return j.targetDeletedFirst(holder)
	case owner.Op == plan.Keep:
		return j.keptOwner(holder)
	// The flags do not say whether the owner is deleted. If the target has the same doubt, both go or neither does.
	case owner.Lingers && !j.target.Lingers:
		return unknown("has left the program, but stays if `--target` leaves it out")
	}
	if property := j.replacementNamesTargetIn(holder); property != "" {
		return j.ownerKeepsReference(owner, property)
	}
	return j.deletedOwner(holder)
}

// replacementNamesTargetIn returns the property in which a replaced owner's new resource names the target, or "".
// Pulumi applies ignoreChanges to the inputs that the pack sees, but not to the replacement that it creates,
// so the planned outputs must name the target too.
func (j judge) replacementNamesTargetIn(holder model.LinkedHolder) string {
	owner := holder.Owner
	if owner.Op != plan.Replace || owner.After == nil || !j.plannedOutputsNameTarget(holder) {
		return ""
	}
	return j.newInputNamingTarget(holder)
}

// deletedOwner decides for an owner that is deleted or replaced, when the target is deleted at the end of the update.
// Pulumi makes those last deletes in rounds, dependents first. The deletes of one round run at the same time.
func (j judge) deletedOwner(holder model.LinkedHolder) Verdict {
	owner := holder.Owner
	roundsEarlier := j.DeleteRound(owner.Change) - j.DeleteRound(j.target.Change)
	switch {
	case owner.Order == plan.DeleteFirst:
		return released
	case owner.Spared && !j.target.Spared:
		return unknown("may be left in place by `--exclude`")
	case roundsEarlier > 0:
		return released
	case roundsEarlier == 0 && j.retryOutlasts(holder, owner.Decl.DeleteTakes):
		return released
	}
	return unknown("is deleted too, but nothing makes it go first")
}

// oldInputNamingTarget returns the property in which the state has the owner refer to the target, or "".
func (j judge) oldInputNamingTarget(holder model.LinkedHolder) string {
	return holder.Reference.OldPropertyNaming(holder.Owner.Old, j.target.Resource)
}

// newInputNamingTarget returns the property in which the program gives the owner the target's old id or name, or "".
func (j judge) newInputNamingTarget(holder model.LinkedHolder) string {
	return holder.Reference.PropertyNaming(holder.Owner.Inputs(), j.target.Resource)
}

// plannedOutputsNameTarget reports whether the provider expects the owner to refer to the target after the update.
func (j judge) plannedOutputsNameTarget(holder model.LinkedHolder) bool {
	return holder.Reference.PropertyNaming(holder.Owner.After.Outputs, j.target.Resource) != ""
}
