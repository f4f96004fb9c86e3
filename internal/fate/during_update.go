package fate

import (
	"slices"

	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// duringUpdate decides for a holder of this stack during an update, when part of the program has yet to be seen.
// That part is taken to be as the state has it, so no holder is sure to stay.
func (j judge) duringUpdate(l model.LinkedHolder, order plan.Order) Verdict {
	member := l.Owner
	switch ahead := j.takenAhead(l, order); {
	case !member.Owned():
		return unknown("is being imported")
	case order != plan.DeleteFirst:
		return j.ifItFollows(l)
	case ahead.Fate != Stays && member.StaysInAWS():
		return Verdict{Fate: Likely, Why: "is retained, so it stays in AWS"}
	case ahead.Fate != Stays:
		return ahead
	case member.Op != plan.Undecided:
		return j.alreadySeen(l)
	case j.waited(member.Change):
		return Verdict{Fate: Likely, Why: "waited for this " + j.target.Noun() + " in the last update"}
	}
	return unknown("has yet to be updated")
}

// takenAhead looks for a delete-first that takes the holder along: the target's own, or one that has begun.
func (j judge) takenAhead(l model.LinkedHolder, order plan.Order) Verdict {
	v, member := stays(""), l.Owner.Change
	if order != plan.DeleteFirst || !isInState(member) {
		return v
	}
	for _, root := range append(nearestFirst(member, j.takers(member), j.foundations), member) {
		if root.Op != plan.Replace || root.Order == plan.DeleteLast {
			continue
		}
		switch taken := j.DeletedAhead(member, root); {
		case taken == plan.Yes && root == j.root():
			return released
		case taken == plan.Yes && root.Order == plan.DeleteFirst:
			v = v.or(j.meanwhile(l, root))
		case taken != plan.No:
			v = v.or(unknown("may be deleted in time, along with " + model.Quoted(root)))
		}
	}
	return v
}

// alreadySeen decides for a holder that was registered before the target, and so does not wait for it.
func (j judge) alreadySeen(l model.LinkedHolder) Verdict {
	member := l.Owner
	if member.Op == plan.Replace {
		return Verdict{Fate: Likely, Why: "is replaced, but deleted only at the end of the update"}
	}
	if naming := l.Reference.PropertyNaming(member.Inputs(), j.target.Resource); naming != "" && member.Decl.Controls.Scope != model.ControlsAnything {
		return Verdict{Fate: Likely, Why: "names the old one in `" + naming + "`"}
	}
	if j.movedAway(l) && j.outlasts(l, 0) {
		return released
	}
	return unknown("may let go in time")
}

// movedAway reports a registered holder that had the target, and is now given something else in its place.
func (j judge) movedAway(l model.LinkedHolder) bool {
	named := l.Reference.OldPropertyNaming(l.Owner.Old, j.target.Resource)
	return named != "" && !l.Behavior.RunsInstances && !l.Pinned && !l.OwnerIsOnlyContainer &&
		len(l.Owner.Inputs().Get(named).Texts()) > 0 && l.Reference.PropertyNaming(l.Owner.Inputs(), j.target.Resource) == ""
}

// ifItFollows decides for a replacement that creates first, which is what a fix would make of it.
func (j judge) ifItFollows(l model.LinkedHolder) Verdict {
	member := l.Owner
	named := l.Reference.OldPropertyNaming(member.Old, j.target.Resource)
	ignored := ignoring(member.Old.IgnoreChanges, named)
	switch replaced := member.Op == plan.Replace || j.DeletedAhead(member.Change, j.root()) == plan.Yes; {
	case replaced && member.StaysInAWS():
		return unknown("is retained, so it stays in AWS")
	case l.Behavior.RunsInstances:
		return Verdict{Unknown, "keeps its running instances", fix.CycleFleet.With(member.Quoted())}
	case named == "" || l.Pinned || l.OwnerIsOnlyContainer:
		return unknown("does not manage this reference")
	case member.Op != plan.Undecided && l.Reference.PropertyNaming(member.Inputs(), j.target.Resource) == "":
		return released
	case ignored != "":
		return Verdict{Unknown, "ignores changes to `" + ignored + "`", fix.Unignore.With(ignored, member.Quoted())}
	case member.Op != plan.Undecided || !j.waited(member.Change):
		return Verdict{Unknown, "names the old one in `" + named + "`", j.repoint(member, named)}
	}
	return released
}

// waited reports whether the old state has a resource depend on the target.
func (j judge) waited(change *plan.Change) bool {
	return j.known.waited.Above(change) != nil
}

// foundations returns what the old state has a resource depend on, its parent included.
func (j judge) foundations(change *plan.Change) []*plan.Change {
	old := change.Old
	if old == nil {
		return nil
	}
	return j.FindAll(slices.Concat(old.Dependencies, old.ReplaceWith, []plan.URN{old.Parent, old.DeletedWith}), isInState)
}
