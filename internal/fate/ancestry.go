package fate

import (
	"slices"

	"replaceguard/internal/model"
	"replaceguard/plan"
)

// search finds the nearest of a resource's ancestors that passes a test. It remembers the answer for each resource
// on the way, so that a chain is walked once however many of its members ask.
type search struct {
	sources func(*plan.Change) []*plan.Change
	passes  func(*plan.Change) bool
	found   map[*plan.Change]ancestor
}

// ancestor is the zero value for none.
type ancestor struct {
	change   *plan.Change
	distance int
}

func newSearch(sources func(*plan.Change) []*plan.Change, passes func(*plan.Change) bool) search {
	tested := map[*plan.Change]bool{}
	testOnce := func(change *plan.Change) bool {
		if _, known := tested[change]; !known {
			tested[change] = passes(change)
		}
		return tested[change]
	}
	return search{sources, testOnce, map[*plan.Change]ancestor{}}
}

// above returns the first of those that are equally near.
func (s search) above(change *plan.Change) ancestor {
	nearest, known := s.found[change]
	if known {
		return nearest
	}
	s.found[change] = nearest
	sources := s.sources(change)
	if i := slices.IndexFunc(sources, s.passes); i >= 0 {
		nearest, sources = ancestor{sources[i], 1}, nil
	}
	for _, source := range sources {
		if found := s.above(source); found.change != nil && (nearest.change == nil || found.distance+1 < nearest.distance) {
			nearest = ancestor{found.change, found.distance + 1}
		}
	}
	s.found[change] = nearest
	return nearest
}

// findAll leaves out the resources that the plan lacks, or that a test refuses.
func findAll(stack model.Stack, urns []plan.URN, wanted func(*plan.Change) bool) (found []*plan.Change) {
	for _, urn := range urns {
		if change := stack.Find(urn); change != nil && wanted(change) {
			found = append(found, change)
		}
	}
	return found
}

func isInState(change *plan.Change) bool { return change.Old != nil }

// oldSources returns what the old state has a resource depend on or go with.
func oldSources(old *plan.Record) []plan.URN {
	return slices.Concat(old.Dependencies, old.ReplaceWith, []plan.URN{old.DeletedWith})
}

// takers returns the resources, at any distance, whose own delete-first may take one along.
func (j judge) takers(change *plan.Change) map[*plan.Change]bool {
	takers, seen := map[*plan.Change]bool{}, map[*plan.Change]bool{change: true}
	for frontier := []*plan.Change{change}; len(frontier) > 0; frontier = frontier[1:] {
		for _, source := range findAll(j.Stack, oldSources(frontier[0].Old), isInState) {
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
