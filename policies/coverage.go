package policies

import (
	"strings"

	"replaceguard/internal/model"
	"replaceguard/plan"
)

// Coverage says how much of a plan the guard has checked. The plan may be nil.
func (g *Guard) Coverage(p *plan.Plan) (coverage model.Coverage) {
	if p != nil {
		coverage = countDeletes(model.Stack{Plan: p, Catalog: g.catalog}, g.runs(deleteBlocked, p.Mode))
	}
	coverage.Incomplete = g.omitted
	return coverage
}

// countDeletes counts every delete as unchecked unless checking is set.
func countDeletes(stack model.Stack, checking bool) model.Coverage {
	coverage := model.Coverage{Unchecked: map[string]int{}}
	for _, change := range stack.Changes {
		switch {
		case !change.Removes() || !change.Owned() || stack.SkipsDelete(change):
		case stack.Of(change).Kind() != nil && checking:
			coverage.Checked++
		case !strings.HasPrefix(change.Type, "pulumi:"):
			coverage.Unchecked[change.Type]++
		}
	}
	return coverage
}
