package policies

import (
	"fmt"
	"slices"

	"replaceguard/internal/fix"
	"replaceguard/internal/kinds"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/prose"
	"replaceguard/internal/report"
	"replaceguard/internal/sgrules"
	"replaceguard/plan"
)

// rulesNeverSettle matches inline rules that the provider reads back from AWS in another form than the program has.
// These two entries repeat a range, of which AWS keeps one copy:
//
//	ingress: [
//		{protocol: "tcp", fromPort: 443, toPort: 443, cidrBlocks: ["10.0.0.0/16"]},
//		{protocol: "tcp", fromPort: 443, toPort: 443, cidrBlocks: ["10.0.0.0/16", "10.1.0.0/16"]},
//	]
//
// It skips the same entries without the repeat, because the provider can split AWS's merged rule again.
//
// It also matches a group that has both an inline list and standalone rules in one direction. It skips a list of the
// other direction, and a list under ignoreChanges, because neither revokes a standalone rule.
var rulesNeverSettle = &policy{
	Policy: Policy{
		Name: "rules-never-settle", Level: Advisory, Severity: Low,
		Description: "Security group rules will, or may, show a diff on every run.",
		Why: "AWS stores one copy of each permission, and merges rules that have the same protocol, ports and description. " +
			"If an inline list reads back in another form than the program wrote, Pulumi sees a difference on every run. " +
			"An inline list also revokes every standalone rule of the same direction. " +
			"At level `remediate` the pack rewrites inline lists into the form that AWS stores, keeping the same traffic, " +
			"descriptions and secrets, and warns about what it cannot rewrite. " +
			"Pulumi drops the rewrite in an update that replaces the group, and the next update applies it.",
		Remediation: "Write the rules that the message prints, or set this policy to `remediate`. " +
			"Keep each direction either inline or in standalone rules.",
		Remediates: true,
	},
	check: func(p *pass) (findings []report.Finding) {
		standalone := kinds.StandaloneRules(p.Stack, p.subjects)
		for group := range model.InTime(p.Deadline, p.subjects) {
			for _, direction := range kinds.Directions {
				if kinds.ManagedList(group, direction).Absent() {
					continue
				}
				found := unsettledList(p, group, direction)
				if len(found.Rows) > 0 {
					findings = append(findings, found)
				}
				rules := standalone[kinds.GroupDirection{Group: group, Direction: direction}]
				if len(rules) > 0 {
					findings = append(findings, mixedRules(group, direction, rules))
				}
			}
		}
		return findings
	},
}

// longestRewrite is the most text, in bytes, that anyone would copy from a message.
// For a longer rewrite, the only fix offered is the level `remediate`.
const longestRewrite = 1500

// unsettledList returns a finding with a row for each problem of one inline list. It has no rows if there is none.
func unsettledList(p *pass, group model.Resource, direction string) report.Finding {
	list := group.Inputs().Get(direction)
	var groupInState sgrules.Group
	var recorded props.Value
	if group.Op == plan.Keep {
		groupInState = kinds.GroupInState(group.Old)
		// The state's outputs show how AWS stores this list only if the list has not changed since.
		if group.Old != nil && list.Equal(group.Old.Inputs().Get(direction)) {
			recorded = group.Old.Outputs().Get(direction)
		}
	}
	// A permission with two descriptions fails the update, which rules-rejected reports.
	problems := slices.DeleteFunc(sgrules.Examine(list, recorded, groupInState), hasTwoDescriptions)
	if len(problems) == 0 {
		return driftedList(p, group, direction, recorded)
	}

	found := report.Finding{On: group}
	// No rewrite can turn a group's name into its id, so those entries need an edit by hand.
	var useGroupIDs fix.Fix
	for _, problem := range problems {
		where := positions(direction, problem.Positions)
		found.Rows = append(found.Rows, []string{where, problem.Why})
		found.Certainty.Sure = found.Certainty.Sure || problem.Certain
		if problem.Manual == sgrules.GroupByName {
			useGroupIDs = append(useGroupIDs, fix.GroupID.With(where))
		}
	}
	found.Cause = fmt.Sprintf("The `%s` rules of %s %s show a diff on every run:",
		direction, group.Label(), found.Certainty.Modal())

	steps := rewriteSteps(direction, sgrules.Edits(list, recorded, groupInState))
	steps = append(steps, useGroupIDs.Capped()...)
	if len(steps) > 0 {
		found.Fixes = []fix.Fix{steps}
	}
	if len(useGroupIDs) == 0 && !p.remediating {
		found.Fixes = append(found.Fixes, fix.Fix{fix.Remediate.With()})
	}
	return found
}

// rewriteSteps words the edits that turn a list into the form that AWS stores. It returns nil if they are too long.
func rewriteSteps(direction string, edits []sgrules.Edit) (steps fix.Fix) {
	for _, edit := range edits {
		where := positions(direction, edit.Positions)
		if len(edit.Positions) > prose.MostListed {
			where = fmt.Sprintf("the %d entries with the protocol, ports and description of %s",
				len(edit.Positions), positions(direction, edit.Positions[:1]))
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
	steps = steps.Capped()
	if len(steps.String()) > longestRewrite {
		return nil
	}
	return steps
}

// driftedList reports declared rules that the state lacks. It does so only for `pulumi policy analyze`, because in
// a preview the same difference is usually drift, which the update is about to correct.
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
	found.Cause = fmt.Sprintf("The `%s` rules of %s may show a diff on every run. "+
		"These are declared, but not among the recorded rules:", direction, group.Label())
	found.Notes = []string{"If the diff outlasts an update, AWS stores them in another form."}
	return found
}

// mixedRules reports a group that has both an inline list and standalone rules in one direction.
func mixedRules(group model.Resource, direction string, rules []model.Resource) report.Finding {
	names := prose.Enumerate(report.QuoteAll(rules))
	list := group.Inputs().Get(direction)
	found := report.Finding{
		On: group, Certainty: model.Certain,
		Cause: fmt.Sprintf("%s has both an inline `%s` list and %s (%s) in that direction.",
			prose.Capitalize(group.Label()), direction, prose.Count(len(rules), "standalone rule"), names),
		Notes: []string{"After each refresh the list revokes what it does not contain, and the next run adds it back."},
	}
	allNew := true
	for _, rule := range rules {
		found.Topics = append(found.Topics, rule.Change)
		allNew = allNew && rule.Op == plan.Create && rule.Creates()
	}
	if list.IsList() && len(list.Items()) == 0 {
		found.Fixes = fix.Only(fix.DropEmptyInline.With(direction, group.Quoted()))
		return found
	}
	if allNew {
		found.Fixes = fix.Only(fix.MoveInline.With(names, direction, group.Quoted()))
	}
	ignore := fix.IgnoreInline
	// Ignoring the list now would also drop this update's edit to it.
	if group.Op == plan.Keep && !list.Equal(group.Old.Inputs().Get(direction)) {
		ignore = fix.IgnoreInlineLater
	}
	found.Fixes = append(found.Fixes, fix.Fix{ignore.With(direction, group.Quoted())})
	return found
}
