package policies

import (
	"context"
	"slices"

	"replaceguard/internal/advice"
	"replaceguard/internal/fate"
	"replaceguard/internal/model"
	"replaceguard/internal/report"
	"replaceguard/plan"
)

// ExplainHangs asks AWS afresh about some deletes. In the plan, each delete that is under way has the operation Delete.
// It may run while the guard judges steps.
func (g *Guard) ExplainHangs(ctx context.Context, now *plan.Plan, hanging []*plan.Change) (hangs []report.Hang) {
	run := g.newSurveyor().Start(ctx, model.Stack{Plan: now, Catalog: g.catalog}, hanging)
	removals, mask := run.Removals(), report.NewMask(run.Stack, g.secrets)
	mask.Holders(removals)
	for _, rm := range removals {
		d := fate.DeleteInProgress(run.Stack, rm)
		gaps := slices.DeleteFunc(slices.Clone(run.AllUnchecked()), func(o model.Unchecked) bool { return o.Of != rm.Resource || o.NeverBlocks })
		for i := range gaps {
			gaps[i].Cause = mask.Quotes(gaps[i].Cause)
		}
		found := report.Underway(d, advice.Release(d.Kind(), d.Judged.Obstacles()), gaps)
		if len(found.Holders)+len(gaps) == 0 {
			continue
		}
		hang := report.Hang{Old: rm.Old, Message: found.Render("", mask.Text)}
		for _, hold := range found.Holders {
			hang.Fingerprint += hold.Title() + " " + string(hold.Fate) + "\n"
		}
		hangs = append(hangs, hang)
	}
	return hangs
}
