package policies

import (
	"replaceguard/internal/kinds"
	"replaceguard/internal/props"
	"replaceguard/internal/sgrules"
	"replaceguard/plan"
)

// Remediating reports whether Remediate can change anything, so that the caller needs to read the state.
func (g *Guard) Remediating() bool { return g.config.levels[rulesNeverSettle.Name] == Remediate }

// Remediate rewrites a security group's inline rules into the form that AWS reports back, so that they stop showing
// a diff on every run. It returns the new inputs and the policy that rewrote them, which is nil if nothing changed.
// old is nil for a new group.
func (g *Guard) Remediate(goal *plan.Registration, old *plan.Record) (props.Value, *Policy) {
	inputs := goal.Inputs()
	var rewrittenBy *Policy
	for _, direction := range kinds.Directions {
		var recorded props.Value
		if old != nil {
			recorded = old.Outputs().Get(direction)
		}
		list := inputs.Get(direction)
		edits := sgrules.Edits(list, recorded, kinds.GroupInState(old))
		if len(edits) == 0 || plan.Covers(goal.IgnoreChanges, direction) {
			continue
		}
		inputs = inputs.With(direction, sgrules.Apply(list, edits))
		rewrittenBy = &rulesNeverSettle.Policy
	}
	return inputs, rewrittenBy
}
