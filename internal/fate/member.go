package fate

import (
	"slices"

	"replaceguard/internal/model"
	"replaceguard/plan"
)

// member decides for a holder that a resource of this stack controls.
func (j judge) member(l model.LinkedHolder, order plan.Order) Verdict {
	member := l.Owner
	switch {
	case j.Mode == plan.Updating:
		return j.duringUpdate(l, order)
	case !member.Owned() || member.Imported:
		return unknown("is being imported")
	case member.Removes() && member.ToldToSkipDelete():
		return stays("has `" + member.Decl.SkipDelete + "`, so it stays in AWS")
	case member.Removes() && member.Decl.NeverDeleted:
		return stays("changes nothing in AWS when it is deleted")
	case member.Removes() && member.StaysInAWS():
		return stays("is retained, so it stays in AWS")
	case member.Removes() && j.SkipsDelete(member.Change):
		return unknown("is left to `deletedWith`")
	case order == plan.DeleteFirst:
		return j.ahead(l)
	case member.Op == plan.Keep:
		return j.edit(l)
	case member.Lingers && !j.target.Lingers:
		return unknown("has left the program, but stays if `--target` leaves it out")
	case j.successorNames(l) != "":
		return j.stillNamed(member, j.successorNames(l))
	}
	return j.atTheEnd(l)
}

// successorNames returns the property through which a replaced holder's successor takes hold again.
// A replacement drops ignoreChanges, so the planned outputs must agree.
func (j judge) successorNames(l model.LinkedHolder) string {
	member, target := l.Owner, j.target.Resource
	if member.Op != plan.Replace || member.After == nil || l.Reference.PropertyNaming(member.After.Outputs, target) == "" {
		return ""
	}
	return l.Reference.PropertyNaming(member.Inputs(), target)
}

// atTheEnd decides for a holder that is deleted, when the target is deleted at the end of the update.
func (j judge) atTheEnd(l model.LinkedHolder) Verdict {
	member := l.Owner
	switch ahead := j.DeleteRound(member.Change) - j.DeleteRound(j.target.Change); {
	case member.Order == plan.DeleteFirst:
		return released
	case member.Spared && !j.target.Spared:
		return unknown("may be left in place by `--exclude`")
	case ahead > 0, ahead == 0 && j.outlasts(l, member.Decl.DeleteTakes):
		return released
	}
	return unknown("is deleted too, but nothing makes it go first")
}

// ahead decides for a holder when the target is deleted before anything is updated.
func (j judge) ahead(l model.LinkedHolder) Verdict {
	switch j.DeletedAhead(l.Owner.Change, j.root()) {
	case plan.Yes:
		return released
	case plan.Maybe:
		return unknown(mayBeDeletedInTime).or(j.withAnotherRoot(l))
	case plan.No:
	}
	return j.byItself(l).or(j.withAnotherRoot(l))
}

const mayBeDeletedInTime = "is replaced too, and may be deleted in time"

// byItself decides for a holder that no delete-first takes along.
func (j judge) byItself(l model.LinkedHolder) Verdict {
	member := l.Owner
	awaitsAnother := func(source *plan.Change) bool { return source != j.target.Change && source != j.root() }
	switch removed := member.Op == plan.Delete; {
	case removed && slices.ContainsFunc(member.Awaits, awaitsAnother):
		return unknown("is missing from the preview, and may yet move")
	case removed:
		return stays("is deleted only at the end of the update")
	// The preview does not say whether such a resource is replaced, and so taken along.
	case member.Unplanned && member.Traits == nil && slices.Contains(member.Old.Dependencies, j.target.Old.URN):
		return unknown("may be replaced too, and so deleted in time")
	case j.waits(member.Change):
		return stays("waits for the new " + j.target.Noun())
	case member.Op == plan.Keep:
		if v := j.edit(l); v.Fate != Released || j.outlasts(l, 0) {
			return v
		}
		return unknown("moves away, but perhaps too late")
	case member.Order == plan.DeleteFirst && member.Reason != plan.Upstream:
		return j.meanwhile(l, member.Change)
	case member.Order == plan.DeleteLast && member.Doubt == "":
		return stays("is replaced, but deleted only at the end of the update")
	}
	return unknown(mayBeDeletedInTime)
}

// meanwhile decides for a holder that the delete-first of root deletes, where root does not wait for the target.
func (j judge) meanwhile(l model.LinkedHolder, root *plan.Change) Verdict {
	if j.Waits(j.root(), root) || j.outlasts(l, l.Owner.Decl.DeleteTakes) {
		return released
	}
	return unknown("is deleted at the same time, but perhaps too late")
}

// withAnotherRoot looks among all that a holder stands on for a delete-first that takes it along.
func (j judge) withAnotherRoot(l model.LinkedHolder) Verdict {
	v, member := stays(""), l.Owner.Change
	if !member.Removes() {
		return v
	}
	takers := j.takers(member)
	delete(takers, j.root())
	leaves := func(source *plan.Change) bool { return source != j.root() && source.Removes() && isInState(source) }
	leaving := func(change *plan.Change) []*plan.Change { return j.FindAll(oldSources(change.Old), leaves) }
	for _, root := range nearestFirst(member, takers, leaving) {
		switch taken := j.DeletedAhead(member, root); {
		case j.waits(root):
		case taken == plan.Yes && root.Order == plan.DeleteFirst && root.Doubt == "":
			v = v.or(j.meanwhile(l, root))
		case taken != plan.No:
			v = v.or(unknown("may be deleted in time, along with " + model.Quoted(root)))
		}
	}
	return v
}
