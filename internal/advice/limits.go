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
func ForOverflow(stack model.Stack, o *rejection.Overflow) []fix.Fix {
	fixes := slices.Concat(inTwoUpdates(stack, o), reduce(o))
	if o.Limit.Quota != nil && (o.Limit.Highest == 0 || o.Needed <= o.Limit.Highest) {
		fixes = append(fixes, fix.Fix{fix.RaiseQuota.With(o.Limit.Quota.Code, prose.Number(o.Needed))})
	}
	return append(fixes, withoutSecondOne(stack, o)...)
}

// inTwoUpdates is for an update that frees enough room, but too late.
func inTwoUpdates(stack model.Stack, o *rejection.Overflow) (fixes []fix.Fix) {
	if len(o.FreedTooLate) == 0 || !o.FitsInTwoUpdates() {
		return nil
	}
	added, freed := o.Adding[0], o.FreedTooLate[0]
	isOneSwap := len(o.Adding) == 1 && len(o.FreedTooLate) == 1
	if isOneSwap && added.TallyStep == freed.TallyStep && added.Op == plan.Keep {
		return fix.Only(fix.RemoveEntries.With(added.Quoted()))
	}
	if isOneSwap && o.Limit.PerRegion && looksRenamed(added.Resource, freed.Resource) {
		fixes = fix.Only(Alias(stack, added.Resource, freed.Resource))
	}
	var names []string
	for _, effect := range slices.Concat(o.FreedInTime, o.FreedTooLate) {
		alsoAdds := slices.ContainsFunc(o.Adding, func(each rejection.Effect) bool { return each.TallyStep == effect.TallyStep })
		// A VPC cannot be deleted ahead of its subnets, and a delete that is pending has no change in the program.
		cannotGoAlone := effect.RemovesAtEnd && (effect.Old.PendingDelete || hasDependents(stack, effect.Resource))
		if alsoAdds || cannotGoAlone {
			return fixes
		}
		names = append(names, effect.Quoted())
	}
	return append(fixes, fix.Fix{fix.MakeRoomFirst.With(prose.List(names))})
}

// looksRenamed reports whether a new resource could take over a removed one without a replacement.
func looksRenamed(created, removed model.Resource) bool {
	return created.Op == plan.Create && removed.Op == plan.Delete && !removed.Old.PendingDelete &&
		created.Traits != nil && len(created.Traits.Differing(removed.Old, created.Inputs())) == 0
}

// hasDependents reports whether the state has a resource that depends on r.
func hasDependents(stack model.Stack, r model.Resource) bool {
	return slices.ContainsFunc(stack.Changes, func(other *plan.Change) bool {
		return other.Owned() && slices.Contains(other.Old.Dependencies, r.Old.URN)
	})
}

// reduce returns the limit's own fix. For a region that is to delete others, so it needs enough of them to exist.
func reduce(o *rejection.Overflow) []fix.Fix {
	excess := o.Needed - o.Allowed
	others := o.Start
	for _, effect := range slices.Concat(o.FreedInTime, o.FreedTooLate) {
		others -= effect.Amount
	}
	if o.Limit.PerRegion && others < excess {
		return nil
	}
	amount := prose.Number(excess)
	if o.Limit.Unit != "" {
		amount += " " + o.Limit.Unit
		if excess > 1 {
			amount += "s"
		}
	}
	return fix.Only(o.Limit.Reduce.With(amount))
}

// withoutSecondOne is for the replacement of a VPC or an address, which exceeds the quota only while both exist.
func withoutSecondOne(stack model.Stack, o *rejection.Overflow) []fix.Fix {
	added := o.Adding[0]
	createsFirst := added.Op == plan.Replace && added.RemovesAtEnd
	if !o.Limit.PerRegion || len(o.Adding) > 1 || !createsFirst || o.Needed-added.Amount > o.Allowed {
		return nil
	}
	fixes := keepAsItIs(stack, added.Resource)
	// An internet gateway, for example, would still be attached to the old VPC when that is deleted first.
	if !added.StaysInAWS() && !hasDependents(stack, added.Resource) {
		fixes = append(fixes, fix.Fix{fix.DeleteFirst.With()})
	}
	return fixes
}
