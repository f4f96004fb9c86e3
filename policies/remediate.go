package policies

import (
	"replaceguard/internal/grouprules"
	"replaceguard/internal/props"
	"replaceguard/internal/sgrules"
	"replaceguard/plan"
)

// Remediating reports whether Remediate can change anything, and so needs the old state.
func (g *Guard) Remediating() bool { return g.config.levels[rulesNeverSettle.Name] == Remediate }

// Remediate returns a group's inputs with its inline rules in the form that settles, and the policy that
// rewrote them. The policy is nil when nothing changes. old is nil for a new group.
func (g *Guard) Remediate(goal *plan.Registration, old *plan.Record) (props.Value, *Policy) {
	inputs := goal.Inputs()
	var by *Policy
	for _, direction := range grouprules.Directions {
		var recorded props.Value
		if old != nil {
			recorded = old.Outputs().Get(direction)
		}
		list := inputs.Get(direction)
		if edits := sgrules.Edits(list, recorded, grouprules.Identity(old)); len(edits) > 0 && !plan.Covers(goal.IgnoreChanges, direction) {
			inputs, by = inputs.With(direction, sgrules.Apply(list, edits)), &rulesNeverSettle.Policy
		}
	}
	return inputs, by
}
