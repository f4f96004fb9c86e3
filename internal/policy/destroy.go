package policy

import (
	"context"

	"replaceguard/internal/model"
	"replaceguard/internal/report"
	"replaceguard/plan"
)

// Teardown is the verdict on a destroy, with its limits.
type Teardown struct {
	// Violations has one for each resource. Told has the same for people, with a holder of many resources told once.
	Violations, Told []Violation
	Deletes
}

// JudgeDestroy reviews the deletion of a whole state.
func (g *Guard) JudgeDestroy(ctx context.Context, state *plan.State) Teardown {
	stack := model.Stack{Plan: plan.Stack{State: state, Catalog: g.catalog.Traits}.Destroy(), Catalog: g.catalog}
	teardown := Teardown{Violations: g.review(ctx, stack, stack.Changes, nil)}
	teardown.Deletes = g.Deletes(stack.Plan)
	var entries []*report.Entry
	for _, v := range teardown.Violations {
		entries = append(entries, v.entry)
	}
	mask := report.NewMask(stack, g.secrets)
	for _, entry := range report.Merged(entries) {
		teardown.Told = append(teardown.Told, g.violation(entry, stack, mask.Text))
	}
	return teardown
}
