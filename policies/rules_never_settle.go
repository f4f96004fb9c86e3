package policies

import (
	"fmt"
	"slices"

	"replaceguard/internal/props"
	"replaceguard/internal/sgrules"
	"replaceguard/plan"
)

var rulesNeverSettle = &Policy{
	Name: "rules-never-settle", Level: Advisory, Severity: Low,
	Description: "Security group rules will, or may, show a diff on every run.",
	Why: "AWS stores one copy of each permission and merges rules with the same protocol, ports and description. A list that it cannot " +
		"hand back as written never matches. An inline list also revokes every standalone rule of the same direction. " +
		"At level `remediate` the pack rewrites inline lists into the stored form, with the same traffic, descriptions and secrets, and warns of the rest. " +
		"The engine drops a remediation while it replaces the group; the next update applies it.",
	Remediation: "Write the rules that the message prints, or set this policy to `remediate`. Keep each direction either inline or in standalone rules.",
	Remediates:  true,
	check: func(r *review) (findings []finding) {
		standalone := r.standaloneRules()
		for _, group := range r.changes {
			for _, direction := range directions {
				if !hasInlineRules(group) || managedList(group, direction).Absent() {
					continue
				}
				if found, unsettled := r.unsettledList(group, direction); unsettled {
					findings = append(findings, found)
				}
				if rules := standalone[side{group, direction}]; len(rules) > 0 {
					findings = append(findings, mixedRules(group, direction, rules))
				}
			}
		}
		return findings
	},
}

// Remediating reports whether Remediate can change anything, and so needs the old state.
func (g *Guard) Remediating() bool { return g.config.levels["rules-never-settle"] == Remediate }

// Remediate returns a group's inputs with its inline rules in the form that settles, and the policy that
// rewrote them. The policy is nil when nothing changes. old is nil for a new group.
func (g *Guard) Remediate(goal *plan.Registration, old *plan.Record) (props.Value, *Policy) {
	inputs := goal.Inputs()
	var by *Policy
	for _, direction := range directions {
		var recorded props.Value
		if old != nil {
			recorded = old.Outputs().Get(direction)
		}
		list := inputs.Get(direction)
		if edits := sgrules.Edits(list, recorded, identityOf(old)); len(edits) > 0 && !plan.Covers(goal.IgnoreChanges, direction) {
			inputs, by = inputs.With(direction, sgrules.Apply(list, edits)), rulesNeverSettle
		}
	}
	return inputs, by
}

func (r *review) unsettledList(group *plan.Change, direction string) (finding, bool) {
	list := group.Inputs().Get(direction)
	var identity sgrules.Group
	var recorded props.Value
	if group.Op == plan.Keep {
		// What the state recorded is evidence only about the rules that produced it.
		if identity = identityOf(group.Old); group.Old != nil && list.Equal(group.Old.Inputs().Get(direction)) {
			recorded = group.Old.Outputs().Get(direction)
		}
	}
	problems := slices.DeleteFunc(sgrules.Examine(list, recorded, identity), isSentTwice)
	if len(problems) == 0 {
		return r.driftedList(group, direction, recorded)
	}
	found := finding{change: group}
	var steps []string
	manual := false
	for _, edit := range sgrules.Edits(list, recorded, identity) {
		switch where := positions(direction, edit.Positions); {
		case edit.Entry.Absent():
			steps = append(steps, fixDropEntries.with(where))
		case edit.Entry.Secret() && len(edit.Positions) > 1:
			steps = append(steps, fixMergeSecret.with(where))
		default:
			steps = append(steps, fixRewrite.with(where, sgrules.Format(edit.Entry)))
		}
	}
	for _, problem := range problems {
		where := positions(direction, problem.Positions)
		found.rows, found.certain = append(found.rows, []string{where, problem.Why}), found.certain || problem.Certain
		if problem.Manual == sgrules.GroupByName {
			steps, manual = append(steps, fixGroupID.with(where)), true
		}
	}
	found.cause = fmt.Sprintf("The `%s` rules of %s %s show a diff on every run:", direction, label(group), willOrMay(found.certain))
	found.fixes = []string{together(steps)}
	if !manual && !r.Remediating() {
		found.fixes = append(found.fixes, fixRemediate.with())
	}
	return found, true
}

// driftedList reports, in an audit only, declared rules that the state lacks. In a preview
// the same disagreement is usually drift, which the update is about to correct.
func (r *review) driftedList(group *plan.Change, direction string, recorded props.Value) (finding, bool) {
	found := finding{change: group}
	if r.plan.Mode != plan.Auditing || !recorded.IsList() || recorded.Has(props.Value.Secret) {
		return found, false
	}
	stored := sgrules.Inline(direction, recorded, group.Old.ID)
	for _, grant := range sgrules.Inline(direction, group.Inputs().Get(direction), group.Old.ID) {
		if !allows(stored, grant) {
			found.rows = append(found.rows, []string{grant.String()})
		}
	}
	found.cause = fmt.Sprintf("The `%s` rules of %s may show a diff on every run. These are declared, but not among the recorded rules:", direction, label(group))
	found.notes = []string{"If the diff outlasts an update, AWS stores them in another form."}
	return found, len(found.rows) > 0
}

// side is one direction of one group.
type side struct {
	group     *plan.Change
	direction string
}

func (r *review) standaloneRules() map[side][]*plan.Change {
	rules := map[side][]*plan.Change{}
	for _, rule := range r.changes {
		if !isStandaloneRule(rule) || rule.Op == plan.Delete || r.claimed[rule] {
			continue
		}
		if group := r.groupOf(rule); group != nil {
			direction := directionOf(rule)
			if direction == "" {
				direction = rule.Inputs().Get("type").Text()
			}
			rules[side{group, direction}] = append(rules[side{group, direction}], rule)
		}
	}
	return rules
}

func mixedRules(group *plan.Change, direction string, rules []*plan.Change) finding {
	var names []string
	allNew := true
	for _, rule := range rules {
		names, allNew = append(names, quoted(rule)), allNew && rule.Op == plan.Create && rule.Creates()
	}
	found := finding{
		change: group, certain: true,
		cause: fmt.Sprintf("%s has both an inline `%s` list and %s (%s) in that direction.",
			capitalize(label(group)), direction, count(len(rules), "standalone rule"), enumerate(names)),
		notes: []string{"After each refresh the list revokes what it does not contain, and the next run adds it back."},
	}
	if list := group.Inputs().Get(direction); list.IsList() && len(list.Items()) == 0 {
		found.fixes = []string{fixDropEmptyInline.with(direction, quoted(group))}
		return found
	}
	if allNew {
		found.fixes = append(found.fixes, fixInline.with(enumerate(names), direction, quoted(group)))
	}
	ignore := fixIgnoreInline
	// Ignoring the list now would also drop this update's edit to it.
	if group.Op == plan.Keep && !group.Inputs().Get(direction).Equal(group.Old.Inputs().Get(direction)) {
		ignore = fixIgnoreInlineLater
	}
	found.fixes = append(found.fixes, ignore.with(direction, quoted(group)))
	return found
}
