package grouprules

import (
	"slices"

	"replaceguard/internal/advice"
	"replaceguard/internal/fix"
	"replaceguard/internal/kinds"
	"replaceguard/internal/model"
	"replaceguard/internal/sgrules"
	"replaceguard/plan"
)

// standaloneObstacle returns the copy that a new rule meets in its group, or nil.
func (a *addition) standaloneObstacle(grant sgrules.Grant) *Obstacle {
	exists := a.existing[grant.Permission]
	if a.inline(grant.Direction).after[grant.Permission] {
		found := &Obstacle{"the group's inline `" + grant.Direction + "` has it too", model.Certain, fix.DropRule.With(a.Quoted())}
		if a.groupExists() && (!exists || !a.confirmed) && a.wasInline(grant) {
			found.Certainty = model.Unsure(unconfirmed)
		}
		return found
	}
	if !exists {
		return nil
	}
	found := a.ownedObstacle(grant)
	switch {
	case found == nil:
	case a.run.Blind:
		found.Certainty = model.Unsure("without the state, this may be the same rule being replaced")
	case !a.confirmed:
		found.Certainty = model.Unsure(unconfirmed)
	}
	return found
}

// ownedObstacle finds who owns an existing permission, and returns nil if the update revokes it in time.
func (a *addition) ownedObstacle(grant sgrules.Grant) *Obstacle {
	owners, _ := a.owners(grant)
	switch {
	case len(owners) == 0:
		return a.listObstacle(grant)
	// A rule that is replaced is the likeliest to have had its own permission.
	case slices.Contains(owners, a.Resource):
		return a.ownObstacle()
	}
	found := a.ruleObstacle(grant, owners[0])
	if found != nil && len(owners) > 1 {
		found.Certainty = model.Unsure("several rules with secret inputs could have it")
	}
	return found
}

// listObstacle is for a permission that no standalone rule owns.
func (a *addition) listObstacle(grant sgrules.Grant) *Obstacle {
	found := &Obstacle{"it is already there, added outside this stack", model.Certain, fix.RevokeFirst.With()}
	if !a.group.Exists() || a.group.Old == nil {
		return found
	}
	switch inline := a.inline(grant.Direction); {
	case a.wasInline(grant) && !inline.managed && !plan.Covers(a.group.Goal.IgnoreChanges, grant.Direction):
		found.What = "it is still there from the inline `" + grant.Direction + "`: leaving the list out revokes nothing"
		found.Fix = fix.EmptyInline.With(grant.Direction, a.group.Quoted())
	case !inline.managed:
		found.What = "it is already there"
	case a.wasInline(grant) && a.run.Waits(a.Change, a.group.Change) && !inline.hasUnknowns:
		return nil
	default:
		found.Certainty = model.Unsure("the group's inline `" + grant.Direction + "` may revoke it first")
	}
	return found
}

// ownObstacle is for a permission that the rule had before its replacement.
func (a *addition) ownObstacle() *Obstacle {
	const what = "its replacement is created while the old rule still has it"
	switch {
	case a.Old.Retain:
		return &Obstacle{what, model.Certain, fix.RevokeFirst.With()}
	case a.Order == plan.DeleteLast:
		return &Obstacle{what, model.Certain, fix.RuleDeleteFirst.With(a.Quoted())}
	}
	return nil
}

func (a *addition) ruleObstacle(grant sgrules.Grant, owner model.Resource) *Obstacle {
	found := &Obstacle{"rule " + owner.Quoted() + " already has it", model.Certain, fix.DropRule.With(a.Quoted())}
	keeps := sgrules.AllowedBy(sgrules.Standalone(kinds.DirectionOf(owner.Type), owner.Inputs(), a.groupID))[grant.Permission]
	switch {
	case owner.Op == plan.Delete && owner.Order == plan.DeleteLast:
		found.What = "rule " + owner.Quoted() + ", which has left the program, still has it at that point"
		found.Fix = a.handOver(owner)
	case keeps && owner.Op == plan.Keep:
	case a.run.Waits(a.Change, owner.Change) && !keeps && (owner.Op == plan.Keep || owner.Order == plan.DeleteFirst):
		return nil
	case keeps:
		// The owner is created again too, so the two are reported as declared twice.
		return nil
	default:
		found.Certainty = model.Unsure(owner.Quoted() + " gives it up in this update, perhaps in time")
		found.Fix = fix.RemoveFirst.With(owner.Quoted(), a.Quoted())
	}
	return found
}

// handOver is the fix for a permission that moves from a rule which has left the program.
func (a *addition) handOver(owner model.Resource) fix.Step {
	isSameRule := owner.Type == a.Type && len(kinds.Permissions(owner.Old)) == len(a.grants) && len(a.Traits.Differing(owner.Old, a.Inputs())) == 0
	switch {
	case isSameRule && a.Op == plan.Create && !owner.Old.PendingDelete:
		return advice.Alias(a.run.Stack, a.Resource, owner)
	case owner.Old.Retain:
		return fix.RevokeFirst.With()
	}
	return fix.RemoveFirst.With(owner.Quoted(), a.Quoted())
}
