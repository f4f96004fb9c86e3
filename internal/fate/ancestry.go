package fate

import (
	"slices"

	"replaceguard/plan"
)

func isInState(change *plan.Change) bool { return change.Old != nil }

// oldSources returns what the old state has a resource depend on or go with.
func oldSources(old *plan.Record) []plan.URN {
	return slices.Concat(old.Dependencies, old.ReplaceWith, []plan.URN{old.DeletedWith})
}

// takers returns the resources, at any distance, whose own delete-first may take one along.
func (j judge) takers(change *plan.Change) map[*plan.Change]bool {
	takers, seen := map[*plan.Change]bool{}, map[*plan.Change]bool{change: true}
	for frontier := []*plan.Change{change}; len(frontier) > 0; frontier = frontier[1:] {
		for _, source := range j.FindAll(oldSources(frontier[0].Old), isInState) {
			if seen[source] || j.DeletedAhead(frontier[0], source) == plan.No {
				continue
			}
			seen[source], frontier = true, append(frontier, source)
			if source.Removes() && source.Order != plan.DeleteLast && source.Reason != plan.Upstream {
				takers[source] = true
			}
		}
	}
	return takers
}

// nearestFirst puts some ancestors of a resource in order, and drops those that sources do not lead to. It walks no farther than the last.
func nearestFirst(change *plan.Change, among map[*plan.Change]bool, sources func(*plan.Change) []*plan.Change) (ordered []*plan.Change) {
	seen := map[*plan.Change]bool{change: true}
	for frontier := []*plan.Change{change}; len(frontier) > 0 && len(ordered) < len(among); frontier = frontier[1:] {
		for _, source := range sources(frontier[0]) {
			if seen[source] {
				continue
			}
			if seen[source], frontier = true, append(frontier, source); among[source] {
				ordered = append(ordered, source)
			}
		}
	}
	return ordered
}
