// Package fate decides what becomes of each holder, and so of each delete and create. It is pure: a plan and
// the facts of a survey in, outcomes out. "Stays" needs a definite answer to three questions: who controls the
// holder, what the update does to its reference, and whether that is in time.
package fate

import (
	"slices"

	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/prose"
	"replaceguard/plan"
)

// Fate is what becomes of a holder by the time that the delete gives up.
type Fate string

// The fates.
const (
	Released Fate = "released"
	Slow     Fate = "slow"
	Stays    Fate = "stays"
	Dangles  Fate = "dangles"
	Unknown  Fate = "unknown"
	// Likely is for a running update alone: the holder stays, unless the rest of the program moves it.
	Likely Fate = "likely"
)

// Verdict is a fate with its reason, and with the edit that would release a holder of this stack.
type Verdict struct {
	Fate Fate
	Why  string
	Fix  fix.Step
}

var released = Verdict{Fate: Released}

func stays(why string) Verdict   { return Verdict{Fate: Stays, Why: why} }
func unknown(why string) Verdict { return Verdict{Fate: Unknown, Why: why} }

func (v Verdict) obstructs() bool { return v.Fate == Stays || v.Fate == Likely || v.Fate == Unknown }

// or combines two ways in which a holder may go: the likelier one counts, and the first wins a tie.
func (v Verdict) or(other Verdict) Verdict {
	if other.firmness() < v.firmness() {
		return other
	}
	return v
}

// firmness is higher the surer it is that the holder obstructs.
func (v Verdict) firmness() int { return slices.Index([]Fate{Unknown, Likely, Stays}, v.Fate) }

// JudgedHolder is a holder with its verdict.
type JudgedHolder struct {
	*model.LinkedHolder
	Verdict
}

// JudgedHolders are the holders of one resource.
type JudgedHolders []JudgedHolder

// With returns those that have one of the fates, in the order of the fates.
func (holds JudgedHolders) With(fates ...Fate) (chosen JudgedHolders) {
	for _, fate := range fates {
		for _, hold := range holds {
			if hold.Fate == fate {
				chosen = append(chosen, hold)
			}
		}
	}
	return chosen
}

// Split returns those that pass a test, and the rest.
func (holds JudgedHolders) Split(test func(JudgedHolder) bool) (passing, rest JudgedHolders) {
	for _, hold := range holds {
		if test(hold) {
			passing = append(passing, hold)
		} else {
			rest = append(rest, hold)
		}
	}
	return passing, rest
}

// Titles names them in a sentence.
func (holds JudgedHolders) Titles() string {
	var titles []string
	for _, hold := range holds {
		titles = append(titles, hold.Title())
	}
	return prose.Enumerate(slices.Compact(titles))
}

// IsLock reports a setting of the resource itself.
func (h JudgedHolder) IsLock() bool { return h.Lock != nil }

// Obstacles returns those that will or may block the delete.
func (holds JudgedHolders) Obstacles() JudgedHolders { return holds.With(Stays, Likely, Unknown) }

// Delete is the outcome of a removal.
type Delete struct {
	*model.Removal
	// JudgedHolders is for the order that the update takes, and IfLast for a delete at its end.
	Judged, IfLast JudgedHolders
	// UnblocksAnother is set when another delete relies on this one to remove a holder that lives in it.
	UnblocksAnother bool

	judge judge
}

// Deletes judges every removal. They are judged together, because each can be what another waits for.
func Deletes(stack model.Stack, removals []*model.Removal) []*Delete {
	deletes := make([]*Delete, len(removals))
	for i, rm := range removals {
		deletes[i] = &Delete{Removal: rm, judge: newJudge(stack, rm)}
	}
	findDeadlocks(deletes)
	for d := range model.InTime(stack.Deadline, deletes) {
		d.IfLast = d.judge.holds(plan.DeleteLast)
		if d.Judged = d.IfLast; d.Order != plan.DeleteLast {
			d.Judged = d.judge.holds(d.Order)
		}
	}
	return deletes
}

// IfFirst is for a delete before anything is updated.
func (d *Delete) IfFirst() JudgedHolders { return d.judge.holds(plan.DeleteFirst) }

// Refusal says whether AWS is sure to refuse the delete.
func (d *Delete) Refusal() model.Certainty {
	has := func(fate Fate) bool {
		return slices.ContainsFunc(d.Judged, func(hold JudgedHolder) bool { return hold.Fate == fate })
	}
	refusal := d.Attempt.If(has(Stays))
	refusal.Likely = d.Attempt.Sure && !refusal.Sure && has(Likely)
	return refusal
}

// HarmfulForceOption returns the property under which the provider strips the resource before it deletes it, or the zero value.
func (d *Delete) HarmfulForceOption() model.ForceOption {
	for _, clearing := range d.judge.ForceOptionsOn(d.Resource) {
		if clearing.Effect != "" {
			return clearing
		}
	}
	return model.ForceOption{}
}

// OrderMatters reports whether a holder is in the way only because the delete comes first.
func (d *Delete) OrderMatters() bool { return len(d.Judged.Obstacles()) > len(d.IfLast.Obstacles()) }

// RemovedBeforeEdit returns the parts of other resources that clearing removes, and that the update afterwards tries to edit.
func (d *Delete) RemovedBeforeEdit() (parts []model.Resource) {
	for _, l := range d.Holders {
		isKeptPart := l.Owner.Exists() && l.Owner.Decl.Part != nil && l.Owner.Op == plan.Keep && l.NewReference == ""
		if d.Order != plan.DeleteLast && isKeptPart && d.judge.clearsAway(l) && l.Owner.Edited() && d.judge.waits(l.Owner.Change) {
			parts = append(parts, l.Owner)
		}
	}
	return slices.Compact(parts)
}
