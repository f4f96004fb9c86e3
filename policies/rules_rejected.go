package policies

import (
	"fmt"

	"replaceguard/internal/fix"
	"replaceguard/internal/grouprules"
	"replaceguard/internal/kinds"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/prose"
	"replaceguard/internal/report"
	"replaceguard/internal/sgrules"
	"replaceguard/plan"
)

var rulesRejected = &policy{
	Policy: Policy{
		Name: "rules-rejected", Level: Mandatory, Severity: High,
		Description: "Security group rules preview cleanly and fail in the update.",
		Why: "The provider checks that an inline rule for all protocols has no ports only when it applies the rule, " +
			"and AWS refuses one permission under two descriptions. By then a new group exists without its rules, and a changed one may have lost some.",
		Remediation: "Set both ports to 0 for protocol `-1` or `all`, or name the protocol that the ports are for. Give each source one description.",
	},
	runsInUpdates: true,
	check: func(p *pass) (findings []report.Finding) {
		for group := range model.InTime(p.Deadline, p.subjects) {
			if !kinds.HasInlineRules(group.Type) {
				continue
			}
			// Rules that a running update does not send cannot fail it.
			if found := rejectedRules(group); len(found.Rows) > 0 && (found.Certainty.Sure || p.Mode != plan.Updating) {
				findings = append(findings, found)
			}
		}
		return findings
	},
}

func rejectedRules(group model.Resource) report.Finding {
	found := report.Finding{On: group, Impact: report.Failure, RowsAreProse: true}
	var steps fix.Fix
	hasPorts := false
	for _, direction := range grouprules.Directions {
		list, before := grouprules.ManagedList(group, direction), len(found.Rows)
		entries := list.Items()
		for _, position := range sgrules.Rejected(list) {
			hasPorts = true
			found.Rows = append(found.Rows, []string{positions(direction, []int{position}),
				sgrules.Format(entries[position]) + " is for all protocols, so its ports must both be 0"})
		}
		for _, problem := range sgrules.Examine(list, props.Value{}, sgrules.Group{}) {
			if where := positions(direction, problem.Positions); isSentTwice(problem) {
				found.Rows = append(found.Rows, []string{where, "one permission has two descriptions, and AWS refuses it as a duplicate"})
				steps = append(steps, fix.OneDescription.With(where))
			}
		}
		if len(found.Rows) > before && grouprules.Sends(group, direction) {
			found.Certainty = model.Certain
		}
	}
	if steps = steps.Capped(); hasPorts {
		steps = append(steps, fix.ZeroPorts.With())
	}
	found.Cause = fmt.Sprintf("The update %s fail when it applies these rules of %s:", found.Certainty.Modal(), group.Label())
	found.Fixes = []fix.Fix{steps}
	return found
}

func isSentTwice(problem sgrules.Problem) bool { return problem.Manual == sgrules.TwoDescriptions }

func positions(direction string, list []int) string {
	var names []string
	for _, position := range list {
		names = append(names, fmt.Sprintf("%s[%d]", direction, position))
	}
	return prose.List(names)
}
