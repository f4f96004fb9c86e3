package policies

import (
	"fmt"
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/props"
	"replaceguard/internal/sgrules"
	"replaceguard/plan"
)

// ruleCreate is a rule resource about to be created, or a group whose inline list gains permissions.
type ruleCreate struct {
	*plan.Change
	// groupID is the group's id, or its URN while the id is unknown. group is nil for a group of another stack.
	groupID string
	group   *plan.Change
	grants  []sgrules.Grant
	// existing is what the group allows now. confirmed is set when that comes from AWS.
	existing  []awsdeps.Permission
	confirmed bool
}

func (c *ruleCreate) groupExists() bool { return !c.Inputs().Get("securityGroupId").Unknown() }

func (r *review) findRuleCreates() {
	// An update cannot tell a create from an import.
	if r.plan.Mode != plan.Previewing {
		return
	}
	for _, rule := range r.changes {
		if hasInlineRules(rule) {
			r.findInlineRepeats(rule)
		}
		if !isStandaloneRule(rule) || !rule.Creates() || rule.Unplanned {
			continue
		}
		c := &ruleCreate{Change: rule, group: r.groupOf(rule), groupID: rule.Inputs().Get("securityGroupId").Text()}
		if !c.groupExists() && c.group != nil {
			c.groupID = string(c.group.URN)
		}
		for _, grant := range sgrules.Standalone(directionOf(rule), rule.Inputs(), c.groupID) {
			if grant.Awaiting != "" {
				grant.Source = r.soleSource(rule, grant.Awaiting, typeGroup)
			}
			if grant.Source != "" {
				c.grants = append(c.grants, grant)
			}
		}
		if c.groupID != "" && len(c.grants) > 0 {
			r.ruleCreates = append(r.ruleCreates, c)
		}
	}
}

func (r *review) lookUpPermissions() {
	// Nothing can allow a source that does not exist yet.
	risky := slices.DeleteFunc(slices.Clone(r.ruleCreates), func(c *ruleCreate) bool {
		return !c.groupExists() || !slices.ContainsFunc(c.grants, func(grant sgrules.Grant) bool { return grant.Awaiting == "" })
	})
	place := func(c *ruleCreate) (access, struct{}) { return accessToNew(c.Change), struct{}{} }
	batches(r, risky, place, func(client *awsdeps.Client, err error, _ struct{}, creates []*ruleCreate) {
		var permissions map[string][]awsdeps.Permission
		if err == nil {
			var ids []string
			for _, c := range creates {
				ids = append(ids, c.groupID)
			}
			permissions, err = client.Permissions(r.ctx, ids)
		}
		for _, c := range creates {
			if c.existing, c.confirmed = permissions[c.groupID]; c.confirmed {
				continue
			}
			cause := "its security group was not found with these credentials"
			if err != nil {
				cause = err.Error()
			}
			r.omit(omission{change: c.Change, what: "collisions of", cause: cause})
			for _, rule := range r.stackIndex().rulesOn[c.groupID] {
				c.existing = append(c.existing, oldPermissions(rule)...)
			}
		}
	})
}

func (r *review) ruleCollisions() (findings []finding) {
	type grantIn struct {
		group      string
		permission awsdeps.Permission
	}
	declared := map[grantIn]*ruleCreate{}
	for _, c := range r.ruleCreates {
		if hasInlineRules(c.Change) {
			findings = append(findings, r.inlineCollision(c)...)
			continue
		}
		var worst *obstacle
		for _, grant := range c.grants {
			found := r.obstacleTo(c, grant)
			if twin := declared[grantIn{c.groupID, grant.Permission}]; twin == nil {
				declared[grantIn{c.groupID, grant.Permission}] = c
			} else if twin == c && found == nil {
				found = &obstacle{grant: grant, what: "it lists that source twice", fix: fixListOnce.with(quoted(c.Change))}
			} else if found == nil {
				found = &obstacle{grant: grant, what: label(twin.Change) + " adds it too", doubt: twin.Doubt, fix: fixDropRule.with(quoted(c.Change))}
			}
			if found != nil && (worst == nil || worst.doubt != "" && found.doubt == "") {
				worst = found
			}
		}
		if worst != nil {
			found := worst.word(c)
			findings, r.claimed[c.Change] = append(findings, found), found.certain
		}
	}
	return findings
}

// obstacle is a copy of a permission that will, or may, be there when a rule is created.
type obstacle struct {
	grant            sgrules.Grant
	what, doubt, fix string
}

func (o *obstacle) word(c *ruleCreate) finding {
	doubt := o.doubt
	if doubt == "" {
		doubt = c.Doubt
	}
	group := c.Inputs().Get("securityGroupId").Display()
	if c.group != nil {
		group = label(c.group)
	}
	return duplicatePermission(c.Change, fmt.Sprintf("Rule %s adds %s to %s, but %s.", quoted(c.Change), o.grant, group, o.what), doubt, o.fix)
}

func duplicatePermission(change *plan.Change, cause, doubt, fix string) finding {
	found := finding{change: change, certain: doubt == "", doubt: doubt, cause: cause, fixes: []string{fix}}
	found.notes = append(found.notes, fmt.Sprintf("The update %s fail with InvalidPermission.Duplicate.", willOrMay(found.certain)))
	return found
}

func (r *review) obstacleTo(c *ruleCreate, grant sgrules.Grant) *obstacle {
	lists := func(list props.Value) bool {
		return allows(sgrules.Inline(grant.Direction, list, c.groupID), grant)
	}
	exists := slices.Contains(c.existing, grant.Permission)
	if c.group != nil && lists(managedList(c.group, grant.Direction)) {
		found := &obstacle{grant: grant, what: "the group's inline `" + grant.Direction + "` has it too", fix: fixDropRule.with(quoted(c.Change))}
		if c.groupExists() && (!exists || !c.confirmed) && c.group.Old != nil && lists(c.group.Old.Inputs().Get(grant.Direction)) {
			found.doubt = "AWS did not confirm that it exists"
		}
		return found
	}
	if !exists {
		return nil
	}
	found := r.ownedObstacle(c, grant, lists)
	switch {
	case found == nil:
	case r.plan.Blind:
		found.doubt = "without the state, this may be the same rule being replaced"
	case !c.confirmed:
		found.doubt = "AWS did not confirm that it exists"
	}
	return found
}

// ownedObstacle finds who owns an existing permission, and returns nil if the update revokes it in time.
func (r *review) ownedObstacle(c *ruleCreate, grant sgrules.Grant, lists func(props.Value) bool) *obstacle {
	if owner := r.stackIndex().ruleWith(c.groupID, grant.Permission); owner != nil {
		return r.ruleObstacle(c, grant, owner)
	}
	if owners := r.stackIndex().possibleOwners(c.groupID, grant.Permission); len(owners) > 0 {
		// A rule that is replaced is the likeliest to have had its own permission.
		if slices.Contains(owners, c.Change) {
			return r.ruleObstacle(c, grant, c.Change)
		}
		found := r.ruleObstacle(c, grant, owners[0])
		if found != nil && len(owners) > 1 {
			found.doubt = "several rules with secret inputs could have it"
		}
		return found
	}
	found := &obstacle{grant: grant, what: "it is already there, added outside this stack", fix: fixRevokeFirst.with()}
	if c.group == nil || c.group.Old == nil {
		return found
	}
	inline, old := managedList(c.group, grant.Direction), c.group.Old
	switch wasInline := lists(old.Inputs().Get(grant.Direction)); {
	case wasInline && inline.Absent() && !plan.Covers(c.group.Goal.IgnoreChanges, grant.Direction):
		found.what = "it is still there from the inline `" + grant.Direction + "`: leaving the list out revokes nothing"
		found.fix = fixEmptyInline.with(grant.Direction, quoted(c.group))
	case inline.Absent():
		found.what = "it is already there"
	case wasInline && r.plan.Waits(c.Change, c.group) && !inline.Has(props.Value.Unknown):
		return nil
	default:
		found.doubt = "the group's inline `" + grant.Direction + "` may revoke it first"
	}
	return found
}

func (r *review) ruleObstacle(c *ruleCreate, grant sgrules.Grant, owner *plan.Change) *obstacle {
	found := &obstacle{grant: grant, what: "rule " + quoted(owner) + " already has it", fix: fixDropRule.with(quoted(c.Change))}
	keeps := allows(sgrules.Standalone(directionOf(owner), owner.Inputs(), c.groupID), grant)
	switch {
	case owner == c.Change && c.Order != plan.DeleteLast && !c.Old.Retain:
		return nil
	case owner == c.Change:
		found.what, found.fix = "its replacement is created while the old rule still has it", fixRuleDeleteFirst.with(quoted(c.Change))
		if c.Old.Retain {
			found.fix = fixRevokeFirst.with()
		}
	case owner.Op == plan.Delete && owner.Order == plan.DeleteLast:
		found.what = "rule " + quoted(owner) + ", which has left the program, still has it at that point"
		found.fix = fixRemoveFirst.with(quoted(owner), quoted(c.Change))
		if owner.Type == c.Type && c.Op == plan.Create && !owner.Old.PendingDelete && len(oldPermissions(owner)) == len(c.grants) &&
			len(c.Traits.Differing(owner.Old, c.Inputs())) == 0 {
			found.fix = fixAlias.with(quoted(c.Change), quoted(owner), string(owner.URN))
		} else if owner.Old.Retain {
			found.fix = fixRevokeFirst.with()
		}
	case keeps && owner.Op == plan.Keep:
	case r.plan.Waits(c.Change, owner) && !keeps && (owner.Op == plan.Keep || owner.Order == plan.DeleteFirst):
		return nil
	case keeps:
		// The owner is created again too, so the two are reported as declared twice.
		return nil
	default:
		found.doubt, found.fix = quoted(owner)+" gives it up in this update, perhaps in time", fixRemoveFirst.with(quoted(owner), quoted(c.Change))
	}
	return found
}
