package fate

import (
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// forceRemoves reports whether the provider is sure to remove the holder before the delete, because the target has
// a force option such as `forceDetachPolicies`.
func (j judge) forceRemoves(holder model.LinkedHolder) bool {
	_, removes := j.ForceRemoves(j.target.Resource, holder.Type)
	return removes == plan.Yes && holder.Grip != awsdeps.Dangling
}

// adjustForUncertainForceOption makes a blocking verdict Unknown when a force option may be on,
// as when its value is encrypted in the state.
func (j judge) adjustForUncertainForceOption(holder model.LinkedHolder, v Verdict) Verdict {
	option, removes := j.ForceRemoves(j.target.Resource, holder.Type)
	if removes == plan.Maybe && v.mayBlock() {
		v.Fate = Unknown
		v.Why = "may be removed by the provider, under `" + option.Property + "`"
	}
	return v
}

// HarmfulForceOption returns a force option that is on and that does harm if the delete then fails, or the zero value.
// Under `revokeRulesOnDelete`, for example, a security group that cannot be deleted is left with no rules.
func (d *Delete) HarmfulForceOption() model.ForceOption {
	for _, option := range d.judge.ForceOptionsOn(d.Resource) {
		if option.Effect != "" {
			return option
		}
	}
	return model.ForceOption{}
}

// RemovedBeforeEdit returns the parts of other resources that a force option removes, and that the update then tries
// to edit. For example, `revokeRulesOnDelete` revokes another group's rule that names the old group, and the update
// later tries to point that rule at the new group.
func (d *Delete) RemovedBeforeEdit() (parts []model.Resource) {
	if d.Order == plan.DeleteLast {
		return nil
	}
	for _, holder := range d.Holders {
		owner := holder.Owner
		isKeptPart := owner.Exists() && owner.Decl.Part != nil && owner.Op == plan.Keep && holder.NewReference == ""
		if !isKeptPart || !d.judge.forceRemoves(holder) {
			continue
		}
		if owner.Edited() && d.judge.waitsForTarget(owner.Change) {
			parts = append(parts, owner)
		}
	}
	return slices.Compact(parts)
}
