package fate

import (
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// duringUpdate decides for a holder with an owner while the update is running. The engine shows the pack one resource
// at a time, so part of the program has yet to be seen. The pack assumes that this part is as the state has it.
// That can be wrong, so the strongest verdict here is Likely, never Stays.
func (j judge) duringUpdate(holder model.LinkedHolder, order plan.Order) Verdict {
	owner := holder.Owner
	if !owner.Owned() {
		return unknown(isBeingImported)
	}
	if order != plan.DeleteFirst {
		return j.targetDeletedLastDuringUpdate(holder)
	}
	byRoot := j.ownerDeletedByRegisteredRoot(holder)
	mayBeDeletedAhead := byRoot.Fate != Stays
	switch {
	case mayBeDeletedAhead && owner.StaysInAWS():
		return likely(isRetained)
	case mayBeDeletedAhead:
		return byRoot
	case isRegistered(owner):
		return j.ownerRegisteredEarlier(holder)
	case j.dependedOnTarget(owner.Change):
		return likely("waited for this " + j.target.Noun() + " in the last update")
	}
	return unknown("has yet to be updated")
}

// isRegistered reports whether the running update has come to a resource, so that its new inputs are known.
func isRegistered(resource model.Resource) bool { return resource.Op != plan.Undecided }

// ownerDeletedByRegisteredRoot looks for a delete-first replacement that deletes the owner: the target's own,
// or one that has already begun. It returns Stays if there is none.
func (j judge) ownerDeletedByRegisteredRoot(holder model.LinkedHolder) Verdict {
	v := stays("")
	owner := holder.Owner.Change
	roots := nearestFirst(owner, j.rootsThatMayDelete(owner), j.oldDependenciesAndParent)
	// The owner can be the root of a delete-first replacement itself.
	for _, root := range append(roots, owner) {
		if root.Op != plan.Replace || root.Order == plan.DeleteLast {
			continue
		}
		deletedAhead := j.DeletedAhead(owner, root)
		switch {
		case deletedAhead == plan.Yes && root == j.root():
			return released
		case deletedAhead == plan.Yes && root.Order == plan.DeleteFirst:
			v = v.or(j.ownerDeletedInParallel(holder, root))
		case deletedAhead != plan.No:
			v = v.or(mayBeDeletedWith(root))
		}
	}
	return v
}

// ownerRegisteredEarlier decides for an owner that was registered before the target, and so does not wait for it.
func (j judge) ownerRegisteredEarlier(holder model.LinkedHolder) Verdict {
	owner := holder.Owner
	if owner.Op == plan.Replace {
		return likely(isReplacedCreateFirst)
	}
	newInput := j.newInputNamingTarget(holder)
	if newInput != "" && owner.Decl.Controls.Scope != model.ControlsAnything {
		return likely("names the old one in `" + newInput + "`")
	}
	if newInput == "" && j.isGivenAnotherValue(holder) && j.retryOutlasts(holder, 0) {
		return released
	}
	return unknown("may let go in time")
}

// isGivenAnotherValue reports whether the property that named the target still has a value, and the holder is of a type
// that follows an edit to that property.
func (j judge) isGivenAnotherValue(holder model.LinkedHolder) bool {
	if holder.Behavior.RunsInstances || holder.Pinned || holder.OwnerIsOnlyContainer {
		return false
	}
	oldInput := j.oldInputNamingTarget(holder)
	return oldInput != "" && len(holder.Owner.Inputs().Get(oldInput).Texts()) > 0
}

// targetDeletedLastDuringUpdate predicts whether the owner would move to the new target in a create-first replacement.
// The answer shows whether creating first would be a fix, and which other edits that fix needs.
func (j judge) targetDeletedLastDuringUpdate(holder model.LinkedHolder) Verdict {
	owner := holder.Owner
	oldInput := j.oldInputNamingTarget(holder)
	ignored := ignoredPaths(owner.Old.IgnoreChanges, oldInput)
	isReplaced := owner.Op == plan.Replace || j.DeletedAhead(owner.Change, j.root()) == plan.Yes
	switch {
	case isReplaced && owner.StaysInAWS():
		return unknown(isRetained)
	case holder.Behavior.RunsInstances:
		return unknown("keeps its running instances").withFix(fix.ReplaceInstances.With(owner.Quoted()))
	case oldInput == "" || holder.Pinned || holder.OwnerIsOnlyContainer:
		return unknown("does not manage this reference")
	case isRegistered(owner) && j.newInputNamingTarget(holder) == "":
		return released
	case ignored != "":
		return unknown("ignores changes to `" + ignored + "`").withFix(fix.Unignore.With(ignored, owner.Quoted()))
	// An owner that names the target without depending on it has the id pasted in.
	case isRegistered(owner) || !j.dependedOnTarget(owner.Change):
		return unknown("names the old one in `" + oldInput + "`").withFix(j.fixForOldID(owner, oldInput))
	}
	return released
}
