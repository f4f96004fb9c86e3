package policy

import (
	"context"
	"strings"

	"replaceguard/internal/model"
	"replaceguard/internal/report"
	"replaceguard/plan"
)

// Teardown is the verdict on a destroy, with its limits.
type Teardown struct {
	// Violations has one for each resource. Told has the same for people, with a holder of many resources told once.
	Violations, Told []Violation
	// Checked counts the deletes of a covered kind. Unchecked counts the others, by type.
	Checked   int
	Unchecked map[string]int
}

// JudgeDestroy reviews the deletion of a whole state.
func (g *Guard) JudgeDestroy(ctx context.Context, state *plan.State) Teardown {
	stack := model.Stack{Plan: plan.Stack{State: state, Catalog: g.catalog.Traits}.Destroy(), Catalog: g.catalog}
	teardown := Teardown{Violations: g.review(ctx, stack, stack.Changes, nil)}
	teardown.Checked, teardown.Unchecked = countDeletes(stack)
	var entries []*report.Entry
	for _, v := range teardown.Violations {
		entries = append(entries, v.entry)
	}
	clean := g.secrets.Cleaner()
	for _, entry := range report.Merged(entries) {
		teardown.Told = append(teardown.Told, g.violation(entry, stack, clean))
	}
	return teardown
}

func countDeletes(stack model.Stack) (covered int, others map[string]int) {
	others = map[string]int{}
	for _, change := range stack.Changes {
		switch {
		case !change.Removes() || !change.Owned() || stack.SkipsDelete(change):
		case stack.Of(change).Kind() != nil:
			covered++
		case !strings.HasPrefix(change.Type, "pulumi:"):
			others[change.Type]++
		}
	}
	return covered, others
}
