package fate

import (
	"cmp"
	"math"
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// markCycles finds deletes that wait for each other. Suppose that two security groups each have a rule, added by hand,
// that names the other. Each rule would go with its own group, but neither group can be deleted first.
//
// One fix breaks a cycle, so markCycles marks only one holder of each, on the resource by which the search entered it.
// The search starts at the resource that Pulumi deletes first. On its way it also sets Delete.UnblocksAnother.
func markCycles(deletes []*Delete) {
	search := cycleSearch{deletes: map[*plan.Change]*Delete{}, path: map[*Delete]int{}, done: map[*Delete]bool{}}
	for _, d := range deletes {
		search.deletes[d.Change] = d
	}
	// The state lists resources in the order in which they happened to finish, so the URN keeps the result stable.
	earliestFirst := func(a, b *Delete) int {
		return cmp.Or(cmp.Compare(b.round(), a.round()), cmp.Compare(a.URN, b.URN))
	}
	for _, d := range slices.SortedFunc(slices.Values(deletes), earliestFirst) {
		search.visit(d)
	}
}

// cycleSearch is a depth-first search from each delete to the deletes that must remove its holders.
type cycleSearch struct {
	deletes map[*plan.Change]*Delete
	// path has each delete that is being visited, with the index of the holder that the search is following.
	path map[*Delete]int
	done map[*Delete]bool
}

func (s cycleSearch) visit(d *Delete) {
	if holderIndex, isOnPath := s.path[d]; isOnPath {
		d.judge.inCycle[holderIndex] = true
		return
	}
	if d.Retained || s.done[d] {
		return
	}
	for i, holder := range d.Holders {
		s.path[d] = i
		if !d.judge.goesOnlyWithContainer(holder) {
			continue
		}
		for _, container := range holder.Containers {
			next := s.deletes[container.Change]
			if next == nil {
				continue
			}
			if holder.Unmanaged || holder.Owner != container {
				next.UnblocksAnother = true
			}
			s.visit(next)
		}
	}
	delete(s.path, d)
	s.done[d] = true
}

// goesOnlyWithContainer reports whether the holder is sure to stay unless one of its containers is deleted.
func (j judge) goesOnlyWithContainer(holder model.LinkedHolder) bool {
	if holder.Grip != awsdeps.Firm || len(holder.Containers) == 0 || j.forceRemoves(holder) {
		return false
	}
	if j.Mode == plan.Updating || j.Deadline.Passed() {
		return false
	}
	withoutContainer := stays("")
	if !slices.Contains(holder.Containers, holder.Owner) {
		withoutContainer = j.ownedHolder(holder, plan.DeleteLast)
	}
	return j.adjustForPossibleController(holder, plan.DeleteLast, withoutContainer).Fate == Stays
}

// round is higher the sooner Pulumi deletes the resource.
func (d *Delete) round() int {
	if d.Order == plan.DeleteFirst {
		return math.MaxInt
	}
	return d.judge.DeleteRound(d.Change)
}
