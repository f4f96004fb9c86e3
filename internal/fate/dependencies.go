package fate

import (
	"slices"

	"replaceguard/plan"
)

func isInState(change *plan.Change) bool { return change.Old != nil }

// oldDependencyURNs returns the dependencies that the state records for a resource, with those that its `replaceWith`
// and `deletedWith` options name. A delete-first replacement spreads along these.
func oldDependencyURNs(old *plan.Record) []plan.URN {
	return slices.Concat(old.Dependencies, old.ReplaceWith, []plan.URN{old.DeletedWith})
}

// oldDependenciesAndParent returns the resources that a resource waited for in the last update.
func (j judge) oldDependenciesAndParent(change *plan.Change) []*plan.Change {
	old := change.Old
	if old == nil {
		return nil
	}
	urns := slices.Concat(old.Dependencies, old.ReplaceWith, []plan.URN{old.Parent, old.DeletedWith})
	return j.FindAll(urns, isInState)
}

// removedDependencies returns the old dependencies that this update deletes or replaces, other than the target's root.
func (j judge) removedDependencies(change *plan.Change) []*plan.Change {
	return j.FindAll(oldDependencyURNs(change.Old), func(dependency *plan.Change) bool {
		return dependency != j.root() && dependency.Removes() && isInState(dependency)
	})
}

// dependedOnTarget reports whether the old state has a resource depend on the target, directly or through others.
func (j judge) dependedOnTarget(change *plan.Change) bool {
	return j.cache.targetSearch.Above(change) != nil
}

// rootsThatMayDelete returns the resources, at any distance, whose own delete-first replacement may delete this one.
func (j judge) rootsThatMayDelete(change *plan.Change) map[*plan.Change]bool {
	roots := map[*plan.Change]bool{}
	seen := map[*plan.Change]bool{change: true}
	for queue := []*plan.Change{change}; len(queue) > 0; queue = queue[1:] {
		dependent := queue[0]
		for _, dependency := range j.FindAll(oldDependencyURNs(dependent.Old), isInState) {
			if seen[dependency] || j.DeletedAhead(dependent, dependency) == plan.No {
				continue
			}
			seen[dependency] = true
			queue = append(queue, dependency)
			mayDeleteFirst := dependency.Removes() && dependency.Order != plan.DeleteLast
			if mayDeleteFirst && dependency.Reason != plan.Upstream {
				roots[dependency] = true
			}
		}
	}
	return roots
}

// nearestFirst sorts the wanted resources by their distance from start, and drops those that cannot be reached through
// dependencies. It stops as soon as it has found them all, so that a long chain is not walked to its end.
func nearestFirst(
	start *plan.Change, wanted map[*plan.Change]bool, dependencies func(*plan.Change) []*plan.Change,
) (sorted []*plan.Change) {
	seen := map[*plan.Change]bool{start: true}
	for queue := []*plan.Change{start}; len(queue) > 0 && len(sorted) < len(wanted); queue = queue[1:] {
		for _, dependency := range dependencies(queue[0]) {
			if seen[dependency] {
				continue
			}
			seen[dependency] = true
			queue = append(queue, dependency)
			if wanted[dependency] {
				sorted = append(sorted, dependency)
			}
		}
	}
	return sorted
}
