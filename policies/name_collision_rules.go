package policies

import (
	"fmt"

	"replaceguard/internal/advice"
	"replaceguard/internal/conflict"
	"replaceguard/internal/fix"
	"replaceguard/internal/kinds"
	"replaceguard/internal/model"
	"replaceguard/internal/report"
	"replaceguard/internal/sgrules"
	"replaceguard/plan"
)

// duplicatePermission words a permission that a security group has already, or gets twice in this update.
func duplicatePermission(stack model.Stack, c *conflict.Conflict) report.Finding {
	_, permission := kinds.PermissionIn(c.Key.Parts)
	where, step := whoHasPermission(stack, c, permission.Direction)
	found := report.Finding{
		On: c.Resource, Certainty: c.Certainty, Impact: report.Failure, Fixes: fix.Only(step),
		Notes: []string{fmt.Sprintf("The update %s fail with %s.", c.Certainty.Modal(), c.Error)},
	}
	if kinds.HasInlineRules(c.Type) {
		found.Cause = fmt.Sprintf("The inline `%s` of %s adds %s, but %s.", permission.Direction, c.Label(), c.Key.Description, where)
		return found
	}
	group := c.Inputs().Get("securityGroupId").Display()
	if c.Key.About.Exists() {
		group = c.Key.About.Label()
	}
	found.Cause = fmt.Sprintf("Rule %s adds %s to %s, but %s.", c.Quoted(), c.Key.Description, group, where)
	if c.Certainty.Sure {
		found.Explains = []*plan.Change{c.Change}
	}
	return found
}

// whoHasPermission returns a clause that says where the other copy of the permission is, and the fix for that case.
func whoHasPermission(stack model.Stack, c *conflict.Conflict, direction string) (string, fix.Step) {
	other, list := c.Other(), "`"+direction+"`"
	requester := c.Quoted()
	if kinds.HasInlineRules(c.Type) {
		requester = list
	}
	switch {
	case !other.Exists() && c.Key.About.Exists() && kinds.ManagedList(c.Key.About, direction).Absent():
		// It may be left over from an inline list that the group once had.
		return "it is already there", fix.RevokeFirst.With()
	case !other.Exists():
		return "it is already there, added outside this stack", fix.RevokeFirst.With()
	case c.IsWithItself() && c.Old.Retain:
		return "its replacement is created while the old rule still has it", fix.RevokeFirst.With()
	case c.IsWithItself():
		return "its replacement is created while the old rule still has it", fix.DeleteFirstOn.With(c.Quoted())
	case other == c.Resource:
		return "it lists that source twice", fix.ListOnce.With(c.Quoted())
	case kinds.HasInlineRules(other.Type):
		return inlineListHasPermission(c, direction)
	case c.With.NewInThisUpdate:
		return other.Label() + " adds it too", fix.DropRule.With(requester)
	case kinds.HasInlineRules(c.Type) && other.Old.Retain:
		return "rule " + other.Quoted() + " still has it at that point", fix.DropRule.With(list)
	case kinds.HasInlineRules(c.Type):
		return "rule " + other.Quoted() + " still has it at that point", fix.MoveInTwoUpdates.With(other.Quoted(), "it to "+list)
	case other.Op == plan.Delete:
		return "rule " + other.Quoted() + ", which has left the program, still has it at that point", takeOverRule(stack, c)
	case other.Op == plan.Keep && c.With.GivenUp == plan.No:
		return "rule " + other.Quoted() + " already has it", fix.DropRule.With(requester)
	}
	return "rule " + other.Quoted() + " already has it", fix.MoveInTwoUpdates.With(other.Quoted(), requester)
}

// inlineListHasPermission is for a standalone rule that runs into the inline list of its group.
func inlineListHasPermission(c *conflict.Conflict, direction string) (string, fix.Step) {
	group, list := c.Other(), "`"+direction+"`"
	isManaged := !kinds.ManagedList(group, direction).Absent()
	switch {
	case isManaged && c.With.GivenUp == plan.No:
		return "the group's inline " + list + " has it too", fix.DropRule.With(c.Quoted())
	case isManaged:
		return "it is still there from the inline " + list, fix.MoveInTwoUpdates.With(list, c.Quoted())
	case group.Goal == nil, plan.Covers(group.Goal.IgnoreChanges, direction):
		return "it is already there", fix.RevokeFirst.With()
	}
	return "it is still there from the inline " + list + ": leaving the list out revokes nothing", fix.EmptyInline.With(direction, group.Quoted())
}

// takeOverRule is the fix for a permission that moves to a new rule from one that has left the program.
func takeOverRule(stack model.Stack, c *conflict.Conflict) fix.Step {
	old := c.Other()
	isSameRule := old.Type == c.Type && len(c.Traits.Differing(old.Old, c.Inputs())) == 0 &&
		len(kinds.Permissions(old.Old)) == len(sgrules.Standalone(kinds.DirectionOf(c.Type), c.Inputs(), c.Key.Parts[0]))
	switch {
	case isSameRule && c.MayBeRename():
		return advice.Alias(stack, c.Resource, old)
	case old.Old.Retain:
		return fix.RevokeFirst.With()
	}
	return fix.MoveInTwoUpdates.With(old.Quoted(), c.Quoted())
}
