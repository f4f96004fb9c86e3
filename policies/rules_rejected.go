package policies

import (
	"fmt"

	"replaceguard/internal/fix"
	"replaceguard/internal/kinds"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/prose"
	"replaceguard/internal/report"
	"replaceguard/internal/sgrules"
	"replaceguard/plan"
)

// rulesRejected matches inline rules that pass the preview and fail when the provider sends them:
//
//	ingress: [{protocol: "-1", fromPort: 0, toPort: 65535, cidrBlocks: ["10.0.0.0/8"]}]
//
// It also matches two entries that allow the same source with different descriptions. It skips a rule for all protocols
// whose ports are both 0. For a list that this update does not send to AWS, it only warns, and only at preview.
var rulesRejected = &policy{
	Policy: Policy{
		Name: "rules-rejected", Level: Mandatory, Severity: High,
		Description: "A security group has an inline rule that passes the preview and fails in the update.",
		Why: "An inline rule for all protocols must have both ports set to 0, but the provider checks that only when it " +
			"applies the rule. AWS also refuses a permission that is listed twice with different descriptions. " +
			"When the update fails, a new group is left without its rules, and a changed group may have lost some.",
		Remediation: "Set both ports to 0 for protocol `-1` or `all`, or name the protocol that the ports are for. " +
			"Give each source one description.",
	},
	runsInUpdates: true,
	check: func(p *pass) (findings []report.Finding) {
		for group := range model.InTime(p.Deadline, p.subjects) {
			if !kinds.HasInlineRules(group.Type) {
				continue
			}
			found := rejectedRules(group)
			// Rules that a running update does not send cannot fail it.
			if len(found.Rows) > 0 && (found.Certainty.Sure || p.Mode != plan.Updating) {
				findings = append(findings, found)
			}
		}
		return findings
	},
}

// rejectedRules returns a finding with a row for each rule that fails. It has no rows if the rules are all valid.
func rejectedRules(group model.Resource) report.Finding {
	found := report.Finding{On: group, Impact: report.Failure, RowsAreProse: true}
	var steps fix.Fix
	hasPortsForAllProtocols := false
	for _, direction := range kinds.Directions {
		rowsBefore := len(found.Rows)
		list := kinds.ManagedList(group, direction)
		entries := list.Items()
		for _, position := range sgrules.Rejected(list) {
			hasPortsForAllProtocols = true
			found.Rows = append(found.Rows, []string{positions(direction, []int{position}),
				sgrules.Format(entries[position]) + " is for all protocols, so its ports must both be 0"})
		}
		for _, problem := range sgrules.Examine(list, props.Value{}, sgrules.Group{}) {
			if hasTwoDescriptions(problem) {
				where := positions(direction, problem.Positions)
				found.Rows = append(found.Rows, []string{where, "one permission has two descriptions, and AWS refuses it as a duplicate"})
				steps = append(steps, fix.OneDescription.With(where))
			}
		}
		if len(found.Rows) > rowsBefore && kinds.SendsList(group, direction) {
			found.Certainty = model.Certain
		}
	}
	steps = steps.Capped()
	if hasPortsForAllProtocols {
		steps = append(steps, fix.ZeroPorts.With())
	}
	found.Cause = fmt.Sprintf("The update %s fail when it applies these rules of %s:", found.Certainty.Modal(), group.Label())
	found.Fixes = []fix.Fix{steps}
	return found
}

func hasTwoDescriptions(problem sgrules.Problem) bool {
	return problem.Manual == sgrules.TwoDescriptions
}

// positions names entries of an inline list as a program would index them, such as ingress[2].
func positions(direction string, list []int) string {
	var names []string
	for _, position := range list {
		names = append(names, fmt.Sprintf("%s[%d]", direction, position))
	}
	return prose.List(names)
}
