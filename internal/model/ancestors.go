package model

import (
	"slices"

	"replaceguard/plan"
)

// AncestorSearch finds the nearest resource that another depends on, at any distance, and that passes a test.
// It remembers the answer for each resource on the way, so a long `dependsOn` chain is walked once for all of its members.
type AncestorSearch struct {
	dependencies func(*plan.Change) []*plan.Change
	test         func(*plan.Change) bool
	tested       map[*plan.Change]bool
	found        map[*plan.Change]ancestor
}

// ancestor is the zero value when there is none.
type ancestor struct {
	change   *plan.Change
	distance int
}

// NewAncestorSearch takes a function that returns the direct dependencies of a resource.
func NewAncestorSearch(dependencies func(*plan.Change) []*plan.Change, test func(*plan.Change) bool) AncestorSearch {
	return AncestorSearch{dependencies, test, map[*plan.Change]bool{}, map[*plan.Change]ancestor{}}
}

// Above returns the nearest ancestor that passes the test, or nil. Of several that are equally near, it returns the first.
func (s AncestorSearch) Above(change *plan.Change) *plan.Change { return s.nearestAbove(change).change }

func (s AncestorSearch) nearestAbove(change *plan.Change) ancestor {
	if _, known := s.found[change]; !known {
		// The empty entry ends the walk if the dependencies form a cycle.
		s.found[change] = ancestor{}
		s.found[change] = s.nearestAmong(s.dependencies(change))
	}
	return s.found[change]
}

func (s AncestorSearch) nearestAmong(dependencies []*plan.Change) (nearest ancestor) {
	if i := slices.IndexFunc(dependencies, s.passes); i >= 0 {
		return ancestor{dependencies[i], 1}
	}
	for _, dependency := range dependencies {
		found := s.nearestAbove(dependency)
		if found.change != nil && (nearest.change == nil || found.distance+1 < nearest.distance) {
			nearest = ancestor{found.change, found.distance + 1}
		}
	}
	return nearest
}

func (s AncestorSearch) passes(change *plan.Change) bool {
	if _, known := s.tested[change]; !known {
		s.tested[change] = s.test(change)
	}
	return s.tested[change]
}

// FindAll returns the resources with these URNs that the plan has and that pass a test.
func (s Stack) FindAll(urns []plan.URN, test func(*plan.Change) bool) (found []*plan.Change) {
	for _, urn := range urns {
		if change := s.Find(urn); change != nil && test(change) {
			found = append(found, change)
		}
	}
	return found
}
