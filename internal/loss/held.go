package loss

import (
	"slices"

	"replaceguard/internal/model"
	"replaceguard/plan"
)

// HeldIfRetained returns the resources whose delete AWS would refuse if r stayed: a database's subnet group, for
// example, and in turn that group's subnets and their VPC.
func HeldIfRetained(stack model.Stack, r model.Resource) (held []model.Resource) {
	store := stack.StoredOf(r.Change).Store
	isHeld := func(dependency, by model.Resource) bool {
		if dependency.Kind() == nil {
			return by == r && store != nil && slices.Contains(store.Holds, dependency.Type)
		}
		return dependency.Kind().Refusal == model.InUse && (by != r || r.MayHold(dependency.Kind()))
	}
	seen := map[*plan.Change]bool{}
	for queue := []model.Resource{r}; len(queue) > 0; queue = queue[1:] {
		for _, urn := range queue[0].Old.Dependencies {
			dependency := stack.Of(stack.Find(urn))
			if !dependency.Exists() || seen[dependency.Change] {
				continue
			}
			isDeleted := dependency.Removes() && dependency.Owned() && !stack.LeavesInPlace(dependency)
			if isDeleted && isHeld(dependency, queue[0]) {
				seen[dependency.Change] = true
				held = append(held, dependency)
				queue = append(queue, dependency)
			}
		}
	}
	return held
}
