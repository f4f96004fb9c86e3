package policies

import (
	"fmt"
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/props"
	"replaceguard/internal/sgrules"
	"replaceguard/plan"
)

var directions = []string{awsdeps.Ingress, awsdeps.Egress}

func hasInlineRules(change *plan.Change) bool { return HasInlineRules(change.Type) }

// HasInlineRules reports whether a type has `ingress` and `egress` lists.
func HasInlineRules(typ string) bool { return typ == typeGroup || typ == typeDefaultGroup }

func isStandaloneRule(change *plan.Change) bool {
	return change.Type == typeRule || change.Type == typeIngressRule || change.Type == typeEgressRule
}

// directionOf returns the direction that a rule's type implies, or "" if its inputs say.
func directionOf(rule *plan.Change) string {
	return map[string]string{typeIngressRule: awsdeps.Ingress, typeEgressRule: awsdeps.Egress}[rule.Type]
}

// managedList returns an inline list that the update enforces, or an absent value.
func managedList(group *plan.Change, direction string) props.Value {
	if group.Goal == nil || plan.Covers(group.Goal.IgnoreChanges, direction) {
		return props.Value{}
	}
	return group.Inputs().Get(direction)
}

// allows reports whether any of the grants has the same permission as one.
func allows(grants []sgrules.Grant, one sgrules.Grant) bool {
	return slices.ContainsFunc(grants, func(other sgrules.Grant) bool { return other.Permission == one.Permission })
}

func identityOf(old *plan.Record) sgrules.Group {
	if old == nil || old.PendingReplacement {
		return sgrules.Group{}
	}
	return sgrules.Group{ID: old.ID, Account: accountOf(old)}
}

// groupOf returns the group of this stack that a standalone rule will belong to, or nil.
func (r *review) groupOf(rule *plan.Change) *plan.Change {
	id := rule.Inputs().Get("securityGroupId")
	var candidates []*plan.Change
	if id.Unknown() && rule.After != nil {
		if sources := rule.After.PropertyDependencies["securityGroupId"]; len(sources) == 1 {
			candidates = append(candidates, r.plan.Find(sources[0]))
		}
	} else {
		candidates = r.groupsByID()[id.Text()]
	}
	for _, group := range candidates {
		if group != nil && hasInlineRules(group) && group.Goal != nil && (id.Unknown() || group.Op == plan.Keep) {
			return group
		}
	}
	return nil
}

// groupsByID is apart from the stack index, which an ordinary preview then never has to build.
func (r *review) groupsByID() map[string][]*plan.Change {
	if r.groups == nil {
		r.groups = map[string][]*plan.Change{}
		for _, change := range r.plan.Changes {
			if hasInlineRules(change) && change.After != nil {
				id := change.After.Outputs.Get("id").Text()
				r.groups[id] = append(r.groups[id], change)
			}
		}
		delete(r.groups, "")
	}
	return r.groups
}

func positions(direction string, list []int) string {
	var names []string
	for _, position := range list {
		names = append(names, fmt.Sprintf("%s[%d]", direction, position))
	}
	return conjoin(names)
}
