package policies

import (
	"context"

	"replaceguard/internal/fate"
	"replaceguard/internal/model"
	"replaceguard/internal/report"
	"replaceguard/plan"
)

// JudgeDestroy reviews the deletion of a whole state, and returns the violations in two forms. `each` has one for each
// resource, which suits tools. `merged` names a holder of many resources only once, which suits people.
func (g *Guard) JudgeDestroy(ctx context.Context, state *plan.State) (each, merged []Violation, coverage model.Coverage) {
	destroy := plan.Stack{State: state, Catalog: g.catalog.Traits}.Destroy()
	stack := model.Stack{Plan: destroy, Catalog: g.catalog}
	outcomes, facts := g.review(ctx, stack, stack.Changes, nil)

	var entries []*report.Entry
	var held []*fate.Delete
	for _, o := range outcomes {
		entries = append(entries, o.entry)
		if o.entry.Delete != nil {
			held = append(held, o.entry.Delete)
		}
	}
	printer := report.NewPrinter(g.secretFinder, stack, held)
	for _, entry := range report.Merged(entries) {
		merged = append(merged, g.violation(entry, stack, printer))
	}
	coverage = g.Coverage(destroy)
	if found, fetched := losses.ifFetched(facts); fetched {
		coverage.Lost = printer.Lost(found.lost)
		coverage.Left = printer.Left(found.lost, found.refused)
	}
	return violationsOf(outcomes), merged, coverage
}
