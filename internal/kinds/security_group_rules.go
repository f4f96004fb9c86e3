package kinds

import (
	"cmp"
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/sgrules"
	"replaceguard/plan"
)

// Directions are the names of a security group's two inline lists.
var Directions = []string{awsdeps.Ingress, awsdeps.Egress}

// ManagedList returns a group's inline rules for one direction, if the update enforces them. It returns an absent value
// if the program leaves the list out or ignores changes to it, since the provider then leaves AWS's rules alone.
func ManagedList(group model.Resource, direction string) props.Value {
	if !HasInlineRules(group.Type) || group.Goal == nil || plan.Covers(group.Goal.IgnoreChanges, direction) {
		return props.Value{}
	}
	return group.Inputs().Get(direction)
}

// SendsList reports whether the update is known to send an inline list to AWS. The provider does not send one that is unchanged.
func SendsList(group model.Resource, direction string) bool {
	if group.Op != plan.Keep {
		return !group.Imported
	}
	old := group.Old.Inputs().Get(direction)
	return !old.Has(props.Value.Sealed) && !group.Inputs().Get(direction).Equal(old)
}

// GroupInState returns the id and account by which a rule can name a group that exists.
func GroupInState(old *plan.Record) sgrules.Group {
	if old == nil || old.PendingReplacement {
		return sgrules.Group{}
	}
	return sgrules.Group{ID: old.ID, Account: model.LocationOf(old).Account}
}

// groupFinder finds the group of the stack that a standalone rule belongs to after the update.
type groupFinder struct {
	stack model.Stack
	// keptByID is built on first use.
	keptByID map[string]*plan.Change
}

// groupOf returns the zero Resource for a group outside the stack.
func (f *groupFinder) groupOf(rule model.Resource) model.Resource {
	id := rule.Inputs().Get("securityGroupId")
	if !id.Unknown() {
		return f.stack.Of(f.keptGroups()[id.Text()])
	}
	if group := f.stack.SoleSource(rule, "securityGroupId", TypeGroup, typeDefaultGroup); group.Exists() && group.Goal != nil {
		return group
	}
	return model.Resource{}
}

func (f *groupFinder) keptGroups() map[string]*plan.Change {
	if f.keptByID == nil {
		f.keptByID = map[string]*plan.Change{}
		// Going backward lets the first of two resources with one id win.
		for _, change := range slices.Backward(f.stack.Changes) {
			if HasInlineRules(change.Type) && change.After != nil && change.Goal != nil && change.Op == plan.Keep {
				f.keptByID[change.After.Outputs.Get("id").Text()] = change
			}
		}
		delete(f.keptByID, "")
	}
	return f.keptByID
}

// GroupDirection is the ingress or the egress of one security group.
type GroupDirection struct {
	Group     model.Resource
	Direction string
}

// StandaloneRules returns the standalone rules that the groups of the stack have after the update.
func StandaloneRules(stack model.Stack, subjects []model.Resource) map[GroupDirection][]model.Resource {
	rules, finder := map[GroupDirection][]model.Resource{}, &groupFinder{stack: stack}
	for _, rule := range subjects {
		if !IsStandaloneRule(rule.Type) || rule.Op == plan.Delete {
			continue
		}
		if group := finder.groupOf(rule); group.Exists() {
			where := GroupDirection{group, cmp.Or(DirectionOf(rule.Type), rule.Inputs().Get("type").Text())}
			rules[where] = append(rules[where], rule)
		}
	}
	return rules
}
