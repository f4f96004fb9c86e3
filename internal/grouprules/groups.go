// Package grouprules sees the rules of a stack's security groups as a whole: which group each belongs to,
// and which will meet a permission that is already there.
package grouprules

import (
	"cmp"
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/kinds"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/sgrules"
	"replaceguard/plan"
)

// Directions are the two lists of a group.
var Directions = []string{awsdeps.Ingress, awsdeps.Egress}

// ManagedList returns an inline list that the update enforces, or an absent value.
func ManagedList(group model.Resource, direction string) props.Value {
	if !kinds.HasInlineRules(group.Type) || group.Goal == nil || plan.Covers(group.Goal.IgnoreChanges, direction) {
		return props.Value{}
	}
	return group.Inputs().Get(direction)
}

// Sends is false for rules that are not known to change, since those are not sent again.
func Sends(group model.Resource, direction string) bool {
	if group.Op != plan.Keep {
		return !group.Imported
	}
	old := group.Old.Inputs().Get(direction)
	return !old.Has(props.Value.Sealed) && !group.Inputs().Get(direction).Equal(old)
}

// Identity returns what a rule would call a group that exists.
func Identity(old *plan.Record) sgrules.Group {
	if old == nil || old.PendingReplacement {
		return sgrules.Group{}
	}
	return sgrules.Group{ID: old.ID, Account: model.LocationOf(old).Account}
}

// groups finds the group of the stack that a standalone rule will belong to.
type groups struct {
	stack model.Stack
	byID  map[string]*plan.Change
}

func (g *groups) of(rule model.Resource) model.Resource {
	id := rule.Inputs().Get("securityGroupId")
	if !id.Unknown() {
		return g.stack.Of(g.kept()[id.Text()])
	}
	if rule.After == nil || len(rule.After.PropertyDependencies["securityGroupId"]) != 1 {
		return model.Resource{}
	}
	group := g.stack.Find(rule.After.PropertyDependencies["securityGroupId"][0])
	if group == nil || !kinds.HasInlineRules(group.Type) || group.Goal == nil {
		return model.Resource{}
	}
	return g.stack.Of(group)
}

func (g *groups) kept() map[string]*plan.Change {
	if g.byID == nil {
		g.byID = map[string]*plan.Change{}
		for _, change := range slices.Backward(g.stack.Changes) {
			if kinds.HasInlineRules(change.Type) && change.After != nil && change.Goal != nil && change.Op == plan.Keep {
				g.byID[change.After.Outputs.Get("id").Text()] = change
			}
		}
		delete(g.byID, "")
	}
	return g.byID
}

// Side is one direction of one group.
type Side struct {
	Group     model.Resource
	Direction string
}

// Standalone returns the standalone rules that each side has after the update.
func Standalone(stack model.Stack, subjects []model.Resource) map[Side][]model.Resource {
	rules, groups := map[Side][]model.Resource{}, &groups{stack: stack}
	for _, rule := range subjects {
		if !kinds.IsStandaloneRule(rule.Type) || rule.Op == plan.Delete {
			continue
		}
		if group := groups.of(rule); group.Exists() {
			side := Side{group, cmp.Or(kinds.DirectionOf(rule.Type), rule.Inputs().Get("type").Text())}
			rules[side] = append(rules[side], rule)
		}
	}
	return rules
}
