package policies

import (
	"context"
	"slices"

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
	r := g.review(ctx, stack, stack.Changes, nil)
	outcomes := slices.Concat(r.outcomes, g.reportOnSettings(r.approvals))

	var entries []*report.Entry
	var held []*fate.Delete
	for _, o := range outcomes {
		entries = append(entries, o.entry)
		if o.entry.Delete != nil {
			held = append(held, o.entry.Delete)
		}
	}
	printer := report.NewPrinter(g.secretFinder, stack, held)
	entries = report.Merged(entries)
	printing := newPrinting(r.approvals, printer, entries)
	for _, entry := range entries {
		merged = append(merged, printing.outcome(entry).violation)
	}
	coverage = g.Coverage(destroy)
	if found, fetched := losses.ifFetched(r.facts); fetched {
		coverage.Lost = printer.Lost(found.lost)
		coverage.Left = printer.Left(found.lost, found.refused)
	}
	each = violationsOf(outcomes)
	coverage.Teardown = func(choice model.TeardownChoice) *model.Teardown { return g.teardown(stack, r.facts, each, choice) }
	return each, Condensed(merged), coverage
}
