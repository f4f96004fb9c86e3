package policy

import (
	"strings"

	"replaceguard/internal/model"
	"replaceguard/plan"
)

// Deletes counts what a plan deletes or replaces.
type Deletes struct {
	// Checked counts those of a covered kind. Unchecked counts the others, by type.
	Checked   int
	Unchecked map[string]int
}

// Deletes counts those of a plan. While delete-blocked is disabled, none is checked.
func (g *Guard) Deletes(p *plan.Plan) Deletes {
	return countDeletes(model.Stack{Plan: p, Catalog: g.catalog}, g.speaks(deleteBlocked, p.Mode))
}

func countDeletes(stack model.Stack, checking bool) Deletes {
	deletes := Deletes{Unchecked: map[string]int{}}
	for _, change := range stack.Changes {
		switch {
		case !change.Removes() || !change.Owned() || stack.SkipsDelete(change):
		case stack.Of(change).Kind() != nil && checking:
			deletes.Checked++
		case !strings.HasPrefix(change.Type, "pulumi:"):
			deletes.Unchecked[change.Type]++
		}
	}
	return deletes
}

// Omitted reports whether anything was left out so far, even if the configuration keeps that from being said.
func (g *Guard) Omitted() bool { return g.omitted }
