package policies

import (
	"context"
	"slices"

	"replaceguard/internal/conflict"
	"replaceguard/internal/kinds"
	"replaceguard/internal/loss"
	"replaceguard/internal/model"
	"replaceguard/internal/rejection"
	"replaceguard/plan"
)

func (g *Guard) stackOf(u model.Update) model.Stack {
	return model.Stack{Plan: u.Plan, Catalog: g.catalog, Unpreviewed: u.Unpreviewed}
}

// JudgeUpdateStep reviews one resource of a running update, just before the engine acts on it.
func (g *Guard) JudgeUpdateStep(ctx context.Context, u model.Update, change *plan.Change) []Violation {
	g.secrets.Collect(change.Inputs())
	stack := g.stackOf(u)
	var outcomes []outcome
	state := g.stateOf(u.Plan)
	if !state.hasStarted {
		state.hasStarted = true
		given := g.approvalsFor(stack, nil)
		outcomes = append(g.reportBrokenRules(given), g.reportUselessIgnores(given)...)
	}
	if !g.needsReview(stack, stack.Of(change)) {
		return violationsOf(outcomes)
	}
	r := g.review(ctx, stack, []*plan.Change{change}, u.StateErr)
	found, _ := conflicts.ifFetched(r.facts)
	for _, c := range found.all {
		if c.Outcome == conflict.Deletes {
			state.pendingLosses = append(state.pendingLosses, c)
		}
	}
	return violationsOf(append(outcomes, r.outcomes...))
}

// needsReview reports whether any policy can have a finding on one step of an update. Most steps change nothing, and
// the engine would wait for the review of each. No policy sees a step for which needsReview returns false.
func (g *Guard) needsReview(stack model.Stack, r model.Resource) bool {
	hasCheckedType := kinds.Covers(r.Type) || kinds.HasInlineRules(r.Type)
	switch {
	case stack.WillCreate(r) && (r.Owned() || g.catalog.UniqueKey(r.Type) != nil):
		// The step replaces a resource, or creates one whose name may be taken.
		return true
	case hasCheckedType && r.Op != plan.Keep:
		// The step does more than an edit in place. A new security group, for example, may have an invalid rule.
		return true
	case hasCheckedType && g.config.includeUnchanged:
		// With this setting, fixed-name reports unchanged resources too.
		return true
	case hasCheckedType && len(g.config.Mistakes) > 0:
		// Only a review reports a mistake in the pack's configuration.
		return true
	case kinds.HasInlineRules(r.Type) && r.Edited():
		// The edit may send an invalid rule.
		return true
	case g.judgesData(stack) && len(loss.Edits(stack, r)) > 0:
		return true
	}
	return rejection.MayExceedLimit(stack, r) || len(rejection.Edits(stack, r)) > 0
}

// Unsupported returns the violation which says that nothing at all was checked, and why.
func (g *Guard) Unsupported(cause string) []Violation {
	stack := model.Stack{Plan: plan.Stack{}.Audit(nil, nil), Catalog: g.catalog}
	return violationsOf(g.reportUnchecked(g.approvalsFor(stack, nil), []model.Unchecked{{What: "the whole stack", Cause: cause}}))
}

// MayHang reports whether the update can still reach a delete that hangs, which ExplainHangs would then explain.
func (g *Guard) MayHang(u model.Update) bool {
	if g.config.levels[deleteBlocked.Name] == Disabled {
		return false
	}
	stack := g.stackOf(u)
	return slices.ContainsFunc(u.Changes, func(change *plan.Change) bool {
		r := stack.Of(change)
		if r.Kind() == nil || !kinds.MayHang(r.Type) || !r.Owned() || r.StaysInAWS() {
			return false
		}
		// A pack does not see every option that replaces a resource, so any edit counts.
		return r.Op != plan.Keep || mayBeForcedOut(stack, r) || r.Edited() || providerRegionChanged(stack, r)
	})
}

// mayBeForcedOut reports whether an option or a flag can replace the resource although its inputs stay the same.
func mayBeForcedOut(stack model.Stack, r model.Resource) bool {
	followsAnother := len(r.Old.ReplaceWith) > 0 || r.Old.DeletedWith != ""
	return r.Old.HasTrigger || followsAnother || stack.MayBeForced(r)
}

func providerRegionChanged(stack model.Stack, r model.Resource) bool {
	provider := stack.Find(r.Old.ProviderURN())
	if provider == nil || provider.Old == nil {
		return false
	}
	oldRegion := provider.Old.Inputs().Get("region")
	return !oldRegion.Equal(r.Goal.Provider.Inputs.Get("region"))
}
