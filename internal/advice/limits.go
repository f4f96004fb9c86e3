package advice

import (
	"slices"

	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/prose"
	"replaceguard/internal/rejection"
	"replaceguard/plan"
)

// ForOverflow returns the fixes for a count that exceeds its limit. Those that leave the program's intent whole come first.
func ForOverflow(stack model.Stack, o *rejection.Overflow) (fixes []fix.Fix) {
	added := o.Adding[0]
	isAlsoAdding := func(late rejection.Effect) bool {
		return slices.ContainsFunc(o.Adding, func(each rejection.Effect) bool { return each.TallyStep == late.TallyStep })
	}
	if len(o.FreedTooLate) > 0 && o.FitsInTwoUpdates() && !slices.ContainsFunc(o.FreedTooLate, isAlsoAdding) {
		if old := o.FreedTooLate[0]; o.Limit.PerRegion && len(o.Adding) == 1 && len(o.FreedTooLate) == 1 && looksRenamed(added.Resource, old.Resource) {
			fixes = append(fixes, fix.Fix{Alias(stack, added.Resource, old.Resource)})
		}
		var names []string
		for _, late := range slices.Concat(o.FreedInTime, o.FreedTooLate) {
			names = append(names, late.Quoted())
		}
		fixes = append(fixes, fix.Fix{fix.MakeRoomFirst.With(prose.List(names))})
	}
	if len(o.Adding) == 1 && len(o.FreedTooLate) == 1 && isAlsoAdding(o.FreedTooLate[0]) && added.Op == plan.Keep && o.FitsInTwoUpdates() {
		fixes = append(fixes, fix.Fix{fix.RemoveEntries.With(added.Quoted())})
	}
	excess := prose.Number(o.Needed - o.Allowed)
	if o.Limit.Unit != "" {
		excess = prose.Count(o.Needed-o.Allowed, o.Limit.Unit)
	}
	fixes = append(fixes, fix.Fix{o.Limit.Reduce.With(excess)})
	if o.Limit.Quota != nil && (o.Limit.Highest == 0 || o.Needed <= o.Limit.Highest) {
		fixes = append(fixes, fix.Fix{fix.RaiseQuota.With(o.Limit.Quota.Code, prose.Number(o.Needed))})
	}
	if o.Limit.PerRegion && len(o.Adding) == 1 && added.Op == plan.Replace && added.RemovesAtEnd && !added.StaysInAWS() && o.Needed-added.Amount <= o.Allowed {
		fixes = append(append(fixes, keepAsItIs(stack, added.Resource)...), fix.Fix{fix.DeleteFirst.With()})
	}
	return fixes
}

// looksRenamed reports whether a new resource could take over a removed one without a replacement.
func looksRenamed(created, removed model.Resource) bool {
	return created.Op == plan.Create && removed.Op == plan.Delete && !removed.Old.PendingDelete &&
		created.Traits != nil && len(created.Traits.Differing(removed.Old, created.Inputs())) == 0
}
