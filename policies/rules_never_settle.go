package policies

import (
	"fmt"
	"slices"

	"replaceguard/internal/fix"
	"replaceguard/internal/grouprules"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/prose"
	"replaceguard/internal/report"
	"replaceguard/internal/sgrules"
	"replaceguard/plan"
)

var rulesNeverSettle = &policy{
	Policy: Policy{
		Name: "rules-never-settle", Level: Advisory, Severity: Low,
		Description: "Security group rules will, or may, show a diff on every run.",
		Why: "AWS stores one copy of each permission and merges rules with the same protocol, ports and description. A list that it cannot " +
			"hand back as written never matches. An inline list also revokes every standalone rule of the same direction. " +
			"At level `remediate` the pack rewrites inline lists into the stored form, with the same traffic, descriptions and secrets, and warns of the rest. " +
			"The engine drops a remediation while it replaces the group; the next update applies it.",
		Remediation: "Write the rules that the message prints, or set this policy to `remediate`. Keep each direction either inline or in standalone rules.",
		Remediates:  true,
	},
	check: func(p *pass) (findings []report.Finding) {
		standalone := grouprules.Standalone(p.Stack, p.subjects)
		for group := range model.InTime(p.Deadline, p.subjects) {
			for _, direction := range grouprules.Directions {
				if grouprules.ManagedList(group, direction).Absent() {
					continue
				}
				if found := unsettledList(p, group, direction); len(found.Rows) > 0 {
					findings = append(findings, found)
				}
				if rules := standalone[grouprules.Side{Group: group, Direction: direction}]; len(rules) > 0 {
					findings = append(findings, mixedRules(group, direction, rules))
				}
			}
		}
		return findings
	},
}

// longestRewrite is the most text that anyone would copy from a message. Beyond it, remediation is the fix.
const longestRewrite = 1500

func unsettledList(p *pass, group model.Resource, direction string) report.Finding {
	list := group.Inputs().Get(direction)
	var identity sgrules.Group
	var recorded props.Value
	if group.Op == plan.Keep {
		// What the state recorded is evidence only about the rules that produced it.
		if identity = grouprules.Identity(group.Old); group.Old != nil && list.Equal(group.Old.Inputs().Get(direction)) {
			recorded = group.Old.Outputs().Get(direction)
		}
	}
	problems := slices.DeleteFunc(sgrules.Examine(list, recorded, identity), isSentTwice)
	if len(problems) == 0 {
		return driftedList(p, group, direction, recorded)
	}
	found := report.Finding{On: group, RowsAreProse: true}
	var steps fix.Fix
	for _, edit := range sgrules.Edits(list, recorded, identity) {
		where := positions(direction, edit.Positions)
		if len(edit.Positions) > prose.MostListed {
			where = fmt.Sprintf("the %d entries with the protocol, ports and description of %s", len(edit.Positions), positions(direction, edit.Positions[:1]))
		}
		switch {
		case edit.Entry.Absent():
			steps = append(steps, fix.DropEntries.With(where))
		case edit.Entry.Secret() && len(edit.Positions) > 1:
			steps = append(steps, fix.MergeSecret.With(where))
		default:
			steps = append(steps, fix.Rewrite.With(where, sgrules.Format(edit.Entry)))
		}
	}
	if steps = steps.Capped(); len(steps.String()) > longestRewrite {
		steps = nil
	}
	var byName fix.Fix
	for _, problem := range problems {
		where := positions(direction, problem.Positions)
		found.Rows, found.Certainty.Sure = append(found.Rows, []string{where, problem.Why}), found.Certainty.Sure || problem.Certain
		if problem.Manual == sgrules.GroupByName {
			byName = append(byName, fix.GroupID.With(where))
		}
	}
	found.Cause = fmt.Sprintf("The `%s` rules of %s %s show a diff on every run:", direction, group.Label(), found.Certainty.Modal())
	if steps = append(steps, byName.Capped()...); len(steps) > 0 {
		found.Fixes = []fix.Fix{steps}
	}
	if len(byName) == 0 && !p.remediating {
		found.Fixes = append(found.Fixes, fix.Fix{fix.Remediate.With()})
	}
	return found
}

// driftedList reports, in an audit only, declared rules that the state lacks. In a preview
// the same disagreement is usually drift, which the update is about to correct.
func driftedList(p *pass, group model.Resource, direction string, recorded props.Value) report.Finding {
	found := report.Finding{On: group, RowsAreProse: true}
	if p.Mode != plan.Auditing || !recorded.IsList() || recorded.Has(props.Value.Secret) {
		return found
	}
	stored := sgrules.AllowedBy(sgrules.Inline(direction, recorded, group.Old.ID))
	for _, grant := range sgrules.Inline(direction, group.Inputs().Get(direction), group.Old.ID) {
		if !stored[grant.Permission] {
			found.Rows = append(found.Rows, []string{grant.String()})
		}
	}
	found.Cause = fmt.Sprintf("The `%s` rules of %s may show a diff on every run. These are declared, but not among the recorded rules:", direction, group.Label())
	found.Notes = []string{"If the diff outlasts an update, AWS stores them in another form."}
	return found
}

func mixedRules(group model.Resource, direction string, rules []model.Resource) report.Finding {
	names, list := prose.Enumerate(report.QuoteAll(rules)), group.Inputs().Get(direction)
	found := report.Finding{
		On: group, Certainty: model.Certain,
		Cause: fmt.Sprintf("%s has both an inline `%s` list and %s (%s) in that direction.",
			prose.Capitalize(group.Label()), direction, prose.Count(len(rules), "standalone rule"), names),
		Notes: []string{"After each refresh the list revokes what it does not contain, and the next run adds it back."},
	}
	allNew := true
	for _, rule := range rules {
		found.Topics, allNew = append(found.Topics, rule.Change), allNew && rule.Op == plan.Create && rule.Creates()
	}
	if list.IsList() && len(list.Items()) == 0 {
		found.Fixes = fix.Only(fix.DropEmptyInline.With(direction, group.Quoted()))
		return found
	}
	if allNew {
		found.Fixes = fix.Only(fix.Inline.With(names, direction, group.Quoted()))
	}
	ignore := fix.IgnoreInline
	// Ignoring the list now would also drop this update's edit to it.
	if group.Op == plan.Keep && !list.Equal(group.Old.Inputs().Get(direction)) {
		ignore = fix.IgnoreInlineLater
	}
	found.Fixes = append(found.Fixes, fix.Fix{ignore.With(direction, group.Quoted())})
	return found
}
