package fate

import (
	"cmp"
	"time"

	"replaceguard/awsdeps"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// judge decides for the holders of one target.
type judge struct {
	model.Stack
	target *model.Removal
	// deadlocked has the positions of the links whose container cannot be deleted before the target.
	deadlocked map[int]bool
	known      *answers
}

// answers are those that many holders of one target ask for.
type answers struct {
	waited model.AncestorSearch
	makers map[madeHolder]model.Resource
	// someMemberLeaves is nil until it is asked.
	someMemberLeaves *bool
}

func newJudge(stack model.Stack, target *model.Removal) judge {
	known := &answers{makers: map[madeHolder]model.Resource{}}
	j := judge{Stack: stack, target: target, deadlocked: map[int]bool{}, known: known}
	known.waited = model.NewAncestorSearch(j.foundations, func(change *plan.Change) bool { return change == target.Change })
	return j
}

func (j judge) holds(order plan.Order) JudgedHolders {
	holds := make(JudgedHolders, len(j.target.Holders))
	for i, l := range j.target.Holders {
		if j.Deadline.Passed() {
			return nil
		}
		if holds[i].LinkedHolder = &j.target.Holders[i]; j.deadlocked[i] {
			holds[i].Verdict = stays("cannot go first, because this one holds it in turn")
		} else {
			holds[i].Verdict = j.holder(l, order)
		}
	}
	return holds
}

func (j judge) holder(l model.LinkedHolder, order plan.Order) Verdict {
	if order == plan.EitherOrder {
		return eitherOf(j.holder(l, plan.DeleteFirst), j.holder(l, plan.DeleteLast))
	}
	var v Verdict
	switch {
	case l.Lock != nil:
		return j.locked(l)
	case l.NewReference != "":
		return j.arrival(l, order)
	case j.clearsAway(l):
		return released
	case l.Owner.Exists() && j.target.Kind().IsUsedIndirectly():
		v = gripped(l, j.indirectHolder(l, order))
	case l.Owner.Exists():
		v = gripped(l, unlessLeftBehind(l, j.member(l, order).or(j.withContainer(l, order))))
	default:
		v = j.outsider(l, order)
	}
	return j.unlessCleared(l, j.unlessMade(l, order, v))
}

// eitherOf is sure of an obstacle only if both orders are.
func eitherOf(first, last Verdict) Verdict {
	switch {
	case first.Fate == last.Fate, !first.obstructs() && !last.obstructs():
		return last
	case last.obstructs() && first.Fate != Stays:
		first = last
	}
	first.Fate = Unknown
	return first
}

// gripped weakens the verdict on a member by how its holder holds on.
func gripped(l model.LinkedHolder, v Verdict) Verdict {
	switch {
	case l.Grip == awsdeps.Dangling && v.Fate == Stays:
		v.Fate, v.Why = Dangles, v.Why+", and "+l.Note
	case l.Grip == awsdeps.Dangling:
		v.Fate = Released
	case v.Fate == Released && l.Reference.Slow != "":
		v = Verdict{Fate: Slow, Why: l.Reference.Slow}
	// An anonymous holder is loose only because it may be gone, and the member shows that it is not.
	case (v.Fate == Stays || v.Fate == Likely) && l.Grip == awsdeps.Loose && !l.Behavior.Anonymous:
		v.Fate, v.Why = Unknown, l.Note
	}
	return v
}

func (j judge) arrival(l model.LinkedHolder, order plan.Order) Verdict {
	v := Verdict{Stays, "is given it by this update", j.repoint(l.Owner, l.NewReference)}
	switch {
	case l.Grip == awsdeps.Dangling:
		v.Fate = Dangles
	// A delete-first can be done before any holder starts.
	case l.Behavior.AttachesLate, order == plan.DeleteFirst, j.clearsAway(l):
		v.Fate = Unknown
	}
	return v
}

// repoint is the edit for a property that has the old id.
func (j judge) repoint(member model.Resource, property string) fix.Step {
	if j.target.Op == plan.Replace {
		return fix.UseOutput.With(property, member.Quoted(), j.target.Quoted())
	}
	return fix.SetProperty.With(property, member.Quoted())
}

// root is the replacement whose delete-first deletes the target.
func (j judge) root() *plan.Change { return cmp.Or(j.target.Root, j.target.Change) }

// waits reports whether a resource is registered only once the target has been replaced.
func (j judge) waits(change *plan.Change) bool {
	return j.Waits(change, j.target.Change) || j.target.Root != nil && j.Waits(change, j.target.Root)
}

// outlasts reports whether the provider is still retrying when a holder, deleted or moved at the same time, lets go.
func (j judge) outlasts(l model.LinkedHolder, takes time.Duration) bool {
	aborts := l.Behavior.AbortError != "" && len(l.Interfaces) > 0
	return !aborts && j.target.Decl.Delete.RetryFor(j.target.Old) > takes
}
