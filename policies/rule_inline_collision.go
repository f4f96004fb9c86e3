package policies

import (
	"fmt"
	"slices"

	"replaceguard/internal/sgrules"
	"replaceguard/plan"
)

// findInlineRepeats notes the permissions that a group's inline list gains while a standalone rule has them.
func (r *review) findInlineRepeats(group *plan.Change) {
	// A refresh puts the standalone rule's permission into the group's state, and the provider then does not add it.
	if group.Op != plan.Keep || !group.Owned() || r.plan.Flags.Refreshes() == plan.Yes {
		return
	}
	c := &ruleCreate{Change: group, group: group, groupID: group.Old.ID}
	for _, direction := range directions {
		list := managedList(group, direction)
		if list.Absent() || !sendsRules(group, direction) {
			continue
		}
		recorded := sgrules.Inline(direction, group.Old.Outputs().Get(direction), c.groupID)
		for _, grant := range sgrules.Inline(direction, list, c.groupID) {
			if !allows(recorded, grant) && r.stackIndex().ruleWith(c.groupID, grant.Permission) != nil {
				c.grants = append(c.grants, grant)
			}
		}
	}
	if len(c.grants) > 0 {
		r.ruleCreates = append(r.ruleCreates, c)
	}
}

func (r *review) inlineCollision(c *ruleCreate) []finding {
	i := slices.IndexFunc(c.grants, func(grant sgrules.Grant) bool { return slices.Contains(c.existing, grant.Permission) })
	if i < 0 {
		return nil
	}
	grant := c.grants[i]
	owner, list := r.stackIndex().ruleWith(c.groupID, grant.Permission), "`"+grant.Direction+"`"
	var doubt string
	switch {
	case !c.confirmed:
		doubt = "AWS did not confirm that it exists"
	case r.plan.Flags.Refreshes() != plan.No:
		doubt = "after a refresh the provider does not add it again"
	case owner.Op != plan.Delete && !r.plan.Waits(owner, c.Change):
		doubt = quoted(owner) + " may give it up in time"
	}
	fix := fixRemoveFirst.with(quoted(owner), "it to "+list)
	if owner.Old.Retain {
		fix = fixDropRule.with(list)
	}
	cause := fmt.Sprintf("The inline %s of %s adds %s, but rule %s still has it at that point.", list, label(c.Change), grant, quoted(owner))
	return []finding{duplicatePermission(c.Change, cause, doubt, fix)}
}
