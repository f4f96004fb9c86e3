package rejection

import (
	"slices"

	"replaceguard/internal/model"
	"replaceguard/plan"
)

// Edits returns the edits of one resource that a rule has to check, each with its question to AWS.
func Edits(stack model.Stack, r model.Resource) (edits []model.InPlaceEdit) {
	rules := stack.Catalog.EditRulesOf(r.Type)
	isDeploying := stack.Mode == plan.Previewing || stack.Mode == plan.Updating
	if len(rules) == 0 || !isDeploying || r.Op != plan.Keep || r.Goal == nil || !r.Owned() || stack.WillCreate(r) {
		return nil
	}
	for _, rule := range rules {
		edit := model.InPlaceEdit{Resource: r, Stack: stack, Rule: rule}
		// If the program has not changed the value, a preview has let it pass already. And in an update with `--target`,
		// the resource may be one that is left out.
		mayBeSettled := stack.FollowsPreview() || stack.Mode == plan.Updating && !stack.CoversEverything()
		if mayBeSettled && !slices.ContainsFunc(rule.Inputs, edit.ProgramChanges) {
			continue
		}
		if rule.Ask != nil {
			edit.Live = rule.Ask(edit)
		}
		if edit.Live != nil || rule.Ask == nil && rule.Check(edit) != nil {
			edits = append(edits, edit)
		}
	}
	return edits
}

// Rejected is an edit that fails, or may.
type Rejected struct {
	model.InPlaceEdit
	*model.Rejection
	Certainty model.Certainty
}

// JudgeEdit runs the rule of an edit whose question AWS has answered. It returns nil if the edit goes through.
func JudgeEdit(edit model.InPlaceEdit) *Rejected {
	rejection := edit.Rule.Check(edit)
	// A preview sees more than its update, such as the replacement that a new `replaceOnChanges` causes. If the preview
	// has passed the edit and knew all of its values, the update trusts that.
	if rejection == nil || edit.Stack.FollowsPreview() && !othersHaveChanged(edit) {
		return nil
	}
	certainty := model.Certain.Unless(rejection.Doubt).Unless(doubtAboutKeeping(edit.Stack, edit.Resource))
	return &Rejected{edit, rejection, certainty}
}

// othersHaveChanged reports whether an update has created or edited any other resource so far. Only such a
// resource can have had an output that was unknown to the preview.
func othersHaveChanged(edit model.InPlaceEdit) bool {
	return slices.ContainsFunc(edit.Stack.Changes, func(change *plan.Change) bool {
		other := edit.Stack.Of(change)
		if change == edit.Change || change.Goal == nil || change.Goal.Provider.URN == "" {
			return false
		}
		return edit.Stack.WillCreate(other) || other.Owned() && other.Edited()
	})
}

// doubtAboutKeeping says why a running update may replace a resource that seems to be edited in place, or returns "".
// The replacement is then created with the new value, and nothing refuses that. A preview shows every replacement.
func doubtAboutKeeping(stack model.Stack, r model.Resource) string {
	if stack.Mode != plan.Updating {
		return ""
	}
	old := r.Old
	switch {
	case len(old.ReplaceOnChanges) > 0, old.HasTrigger, len(old.ReplaceWith) > 0, old.DeletedWith != "":
		return "one of its resource options may replace it instead"
	case stack.MayBeForced(r):
		return "its taint or `--replace` may replace it instead"
	case r.Traits == nil:
		return ""
	}
	for _, input := range r.Traits.Differing(old, r.Inputs()) {
		// An input that is encrypted in the state, such as a database's `username`, nearly always stays as it is. But if
		// a preview has passed the edit, a replacement is the likely reason.
		before := old.Inputs().Get(input)
		if !r.Inputs().Get(input).Equal(before) && (!before.Sealed() || stack.FollowsPreview()) {
			return "a change to `" + input + "` may replace it instead"
		}
	}
	return ""
}
