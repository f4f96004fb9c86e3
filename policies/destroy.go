package policies

import (
	"context"

	"replaceguard/internal/fate"
	"replaceguard/internal/model"
	"replaceguard/internal/report"
	"replaceguard/plan"
)

// JudgeDestroy reviews the deletion of a whole state. It returns the violations in two forms: one for each resource,
// for tools, and merged for people, so that a holder of many resources is named once.
func (g *Guard) JudgeDestroy(ctx context.Context, state *plan.State) (each, merged []Violation, coverage model.Coverage) {
	stack := model.Stack{Plan: plan.Stack{State: state, Catalog: g.catalog.Traits}.Destroy(), Catalog: g.catalog}
	each = g.review(ctx, stack, stack.Changes, nil)
	var entries []*report.Entry
	var held []*fate.Delete
	for _, v := range each {
		entries = append(entries, v.entry)
		if v.entry.Delete != nil {
			held = append(held, v.entry.Delete)
		}
	}
	printer := report.NewPrinter(g.secretFinder, stack, held)
	for _, entry := range report.Merged(entries) {
		merged = append(merged, g.violation(entry, stack, printer))
	}
	return each, merged, g.Coverage(stack.Plan)
}
