package conflict

import (
	"cmp"
	"slices"

	"replaceguard/internal/model"
	"replaceguard/plan"
)

// cycles has the resources that trade keys in place, such as two listener rules that swap their priorities.
// Each asks for the key that the next gives up, so whichever the engine updates first is refused.
// Every member maps to the whole cycle.
type cycles map[model.Resource][]model.Resource

func findCycles(requests []*model.KeyRequest) cycles {
	var requesters []model.Resource
	waitsFor := map[model.Resource]model.Resource{}
	for _, request := range requests {
		for _, existing := range request.Existing {
			if isTrade(request, existing) {
				requesters = append(requesters, request.Resource)
				waitsFor[request.Resource] = existing.Owner
			}
		}
	}

	found, visited := cycles{}, map[model.Resource]bool{}
	for _, r := range requesters {
		var path []model.Resource
		for ; r.Exists() && !visited[r]; r = waitsFor[r] {
			visited[r] = true
			path = append(path, r)
		}
		// The walk has stopped at a resource that was visited before. If that was on this path, the rest of the path is a cycle.
		if start := slices.Index(path, r); start >= 0 {
			cycle := startingAtFirstURN(path[start:])
			for _, member := range cycle {
				found[member] = cycle
			}
		}
	}
	return found
}

// startingAtFirstURN rotates a cycle, so that the message does not depend on the order in which the state happens to list it.
func startingAtFirstURN(cycle []model.Resource) []model.Resource {
	first := slices.MinFunc(cycle, func(a, b model.Resource) int { return cmp.Compare(a.URN, b.URN) })
	i := slices.Index(cycle, first)
	return slices.Concat(cycle[i:], cycle[:i])
}

// isTrade reports an edit in place that asks for a key which another edit in place gives up.
// The keys of a list do not count, because the provider revokes a group's old rules before it adds the new ones.
func isTrade(request *model.KeyRequest, existing model.Existing) bool {
	isEdit := request.Op == plan.Keep && !request.Adopts && request.UniqueKey.List == nil
	return isEdit && existing.GivenUp == plan.Yes
}

// cycleOf returns the cycle that a conflict is one link of, or nil.
func (all cycles) cycleOf(c *Conflict) []model.Resource {
	if !isTrade(c.KeyRequest, c.With) {
		return nil
	}
	return all[c.Resource]
}
