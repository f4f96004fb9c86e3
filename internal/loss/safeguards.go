package loss

import (
	"slices"
	"strings"

	"replaceguard/internal/model"
	"replaceguard/internal/prose"
	"replaceguard/plan"
)

// ProtectOption is the model.Edit.Input of the edit that drops Pulumi's `protect` option.
const ProtectOption = "protect"

func protectDropped(s model.Stored) []*model.Edit {
	if !s.Old.Protect || s.Goal.Protect {
		return nil
	}
	return []*model.Edit{{
		Input: ProtectOption, Change: "Removing the `protect` option from", Effect: "lets a later update delete it",
	}}
}

// safeguardsRemoved returns the edits after which a delete is no longer refused, or no longer leaves a copy.
func safeguardsRemoved(s model.Stored, after model.Properties) (edits []*model.Edit) {
	store, before := s.Store, s.Old.Property
	if store.LosesNothing != nil && store.LosesNothing(before) || isReplicaInState(s) {
		return nil
	}
	goes := func(input string, from, to plan.Answer) bool {
		return model.IsOn(before(input)) == from && model.IsOn(after(input)) == to
	}
	add := func(input, change, effect string) {
		edits = append(edits, &model.Edit{Input: input, Change: change, Effect: effect})
	}
	for _, input := range []string{store.Protection, store.SkipDelete} {
		if goes(input, plan.Yes, plan.No) {
			add(input, "Turning off `"+input+"` on", "lets a later update delete it")
		}
	}
	if goes(store.Force, plan.No, plan.Yes) {
		add(store.Force, "Turning on `"+store.Force+"` on", "lets a later update delete it with "+store.Contents)
	}
	for _, kept := range copiesLeft(store, before, plan.Yes) {
		isSame := func(input string) bool { return before(input).Equal(after(input)) }
		changed := slices.DeleteFunc(slices.Clone(kept.Inputs), isSame)
		// The data store's own checks say more about an input such as `pointInTimeRecovery`.
		isReported := slices.ContainsFunc(harmful(store.Edits, before, after), func(e *model.Edit) bool {
			return slices.Contains(changed, e.Input)
		})
		isRefusedInstead := store.ProviderRefuses != nil && store.ProviderRefuses(after)
		if len(changed) > 0 && kept.IsLeft(after) == plan.No && !isReported && !isRefusedInstead {
			names := prose.Conjoin(prose.Wrapped("`", changed))
			add(strings.Join(changed, "` and `"), "Changing "+names+" on", "means that a later delete leaves no "+kept.Noun)
		}
	}
	return edits
}

// IsUnguarded reports whether a deployed resource has data that the next update could destroy for good: nothing would
// refuse the delete, and the delete would leave no copy.
func IsUnguarded(s model.Stored) bool {
	store, get := s.Store, s.Old.Property
	switch {
	case s.Old.Protect, s.IsRetained(), isProtectedInState(s) != plan.No:
		return false
	case store.ProviderRefuses != nil && store.ProviderRefuses(get):
		return false
	case !hasDataByState(s), deletesEvenWithData(s) != plan.Yes:
		return false
	}
	return store.IsKey || len(copiesLeft(store, get, plan.No)) == len(store.Copies)
}
