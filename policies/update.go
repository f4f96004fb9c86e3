package policies

import (
	"context"
	"slices"

	"replaceguard/internal/kinds"
	"replaceguard/internal/model"
	"replaceguard/internal/pulumicli"
	"replaceguard/plan"
)

func (g *Guard) stackOf(u model.Update) model.Stack {
	return model.Stack{Plan: u.Plan, Catalog: g.catalog, Unpreviewed: u.Unpreviewed}
}

// JudgeUpdateStep reviews one resource of a running update, just before the engine acts on it.
func (g *Guard) JudgeUpdateStep(ctx context.Context, u model.Update, change *plan.Change) []Violation {
	g.secrets.Collect(change.Inputs())
	stack := g.stackOf(u)
	arrives := g.catalog.UniqueKey(change.Type) != nil && stack.WillCreate(stack.Of(change))
	if !kinds.Covers(change.Type) && !kinds.HasInlineRules(change.Type) && !arrives {
		return nil
	}
	return g.review(ctx, stack, []*plan.Change{change}, u.StateErr)
}

// Conclude says what a finished update did unseen. It never blocks: that would fail an update that has succeeded.
// surviving has the id of each resource of a covered kind that the engine lists at the end.
func (g *Guard) Conclude(u model.Update, surviving map[plan.URN]string) []Violation {
	stack := g.stackOf(u)
	var omissions []model.Unchecked
	if u.StateErr != nil {
		unread := stateUnread(u.StateErr)
		unread.NeverBlocks = true
		omissions = append(omissions, unread)
	}
	for _, change := range u.Changes {
		if r := stack.Of(change); r.Kind() != nil && r.Owned() && !stack.CannotBeRefused(r) && deletedUnseen(r, surviving, pulumicli.CommandLine(u.Flags)) {
			omissions = append(omissions, model.UnseenDelete(r))
		}
	}
	return g.unchecked(stack, omissions)
}

func deletedUnseen(r model.Resource, surviving map[plan.URN]string, line pulumicli.CommandLine) bool {
	id, survives := surviving[r.URN]
	refreshes, _ := line.Refreshes()
	switch {
	case r.Old.PendingDelete:
		return line.CoversEverything() || !line.Known()
	case r.Op == plan.Undecided:
		// A refresh leaves a resource listed although it is then deleted.
		return !survives || refreshes && line.CoversEverything()
	}
	return r.Op == plan.Keep && survives && id != r.Old.ID && id != r.Old.Property("id").Text()
}

// Unsupported says that nothing at all was checked, and why.
func (g *Guard) Unsupported(cause string) []Violation {
	stack := model.Stack{Plan: plan.Stack{}.Audit(nil, nil), Catalog: g.catalog}
	return g.unchecked(stack, []model.Unchecked{{What: "the whole stack", Cause: cause}})
}

// MayHang reports whether the update can still run into a delete that hangs, and that ExplainHangs would then explain.
func (g *Guard) MayHang(u model.Update) bool {
	if g.config.levels[deleteBlocked.Name] == Disabled {
		return false
	}
	stack, line := g.stackOf(u), pulumicli.CommandLine(u.Flags)
	return slices.ContainsFunc(u.Changes, func(change *plan.Change) bool {
		r := stack.Of(change)
		if r.Kind() == nil || !kinds.MayHang(r.Type) || !r.Owned() || r.StaysInAWS() {
			return false
		}
		// A pack does not see every option that replaces a resource, so any edit counts.
		forced := r.Old.HasTrigger || r.Old.Taint || len(r.Old.ReplaceWith) > 0 || r.Old.DeletedWith != "" || line.Replaces(string(r.URN))
		return r.Op != plan.Keep || forced || r.Edited() || providerChanged(stack, r)
	})
}

func providerChanged(stack model.Stack, r model.Resource) bool {
	old := stack.Find(r.Old.ProviderURN())
	return old != nil && old.Old != nil && !old.Old.Inputs().Get("region").Equal(r.Goal.Provider.Inputs.Get("region"))
}
