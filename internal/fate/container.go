package fate

import (
	"cmp"
	"math"
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// withContainer decides for a holder by the resources that it lives in, whatever becomes of its own.
func (j judge) withContainer(l model.LinkedHolder, order plan.Order) Verdict {
	v := stays("")
	if j.successorNames(l) != "" {
		return v
	}
	for _, container := range l.Containers {
		if container != l.Owner && container.Removes() {
			v = v.or(j.member(j.linkTo(container, l), order))
		}
	}
	return v
}

// trappedIn returns the containers of a holder that nothing but their delete removes.
func (j judge) trappedIn(l model.LinkedHolder) []model.Resource {
	if l.Grip != awsdeps.Firm || len(l.Containers) == 0 || j.clearsAway(l) || j.Mode == plan.Updating || j.Deadline.Passed() {
		return nil
	}
	own := stays("")
	if !slices.Contains(l.Containers, l.Owner) {
		own = j.member(l, plan.DeleteLast)
	}
	if j.unlessMade(l, plan.DeleteLast, own).Fate != Stays {
		return nil
	}
	return l.Containers
}

// findDeadlocks finds resources that each hold the next from inside, in a ring. None can go first.
// It marks one link of each ring, on the resource that the engine comes to first, since one fix opens the ring.
func findDeadlocks(deletes []*Delete) {
	byChange := map[*plan.Change]*Delete{}
	for _, d := range deletes {
		byChange[d.Change] = d
	}
	// following has the link that the search is on, for each delete on its path.
	following, done := map[*Delete]int{}, map[*Delete]bool{}
	var visit func(*Delete)
	visit = func(d *Delete) {
		if link, onPath := following[d]; onPath {
			d.judge.deadlocked[link] = true
			return
		}
		if d.Retained || done[d] {
			return
		}
		for i, l := range d.Holders {
			following[d] = i
			for _, container := range d.judge.trappedIn(l) {
				if next := byChange[container.Change]; next != nil {
					next.UnblocksAnother = next.UnblocksAnother || l.Unmanaged || l.Owner != container
					visit(next)
				}
			}
		}
		delete(following, d)
		done[d] = true
	}
	// The state lists resources in the order that they happened to finish, so the URN settles a tie.
	earliestFirst := func(a, b *Delete) int {
		return cmp.Or(cmp.Compare(b.lead(), a.lead()), cmp.Compare(a.URN, b.URN))
	}
	for _, d := range slices.SortedFunc(slices.Values(deletes), earliestFirst) {
		visit(d)
	}
}

// lead is higher the sooner the engine deletes the resource.
func (d *Delete) lead() int {
	if d.Order == plan.DeleteFirst {
		return math.MaxInt
	}
	return d.judge.DeleteRound(d.Change)
}
