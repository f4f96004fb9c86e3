package policies

import (
	"fmt"

	"replaceguard/internal/props"
	"replaceguard/internal/sgrules"
	"replaceguard/plan"
)

var rulesRejected = &Policy{
	Name: "rules-rejected", Level: Mandatory, Severity: High,
	Description: "Security group rules preview cleanly and fail in the update.",
	Why: "The provider checks that an inline rule for all protocols has no ports only when it applies the rule, " +
		"and AWS refuses one permission under two descriptions. By then a new group exists without its rules, and a changed one may have lost some.",
	Remediation:  "Set both ports to 0 for protocol `-1` or `all`, or name the protocol that the ports are for. Give each source one description.",
	stopsUpdates: true,
	check: func(r *review) (findings []finding) {
		for _, group := range r.changes {
			if !hasInlineRules(group) {
				continue
			}
			if found := rejectedRules(group); len(found.rows) > 0 {
				findings = append(findings, found)
			}
		}
		return findings
	},
}

func rejectedRules(group *plan.Change) finding {
	found := finding{change: group}
	var steps []string
	hasPorts := false
	for _, direction := range directions {
		list, before := managedList(group, direction), len(found.rows)
		for _, position := range sgrules.Rejected(list) {
			hasPorts = true
			found.rows = append(found.rows, []string{positions(direction, []int{position}),
				sgrules.Format(list.Items()[position]) + " is for all protocols, so its ports must both be 0"})
		}
		for _, problem := range sgrules.Examine(list, props.Value{}, sgrules.Group{}) {
			if where := positions(direction, problem.Positions); isSentTwice(problem) {
				found.rows = append(found.rows, []string{where, "one permission has two descriptions, and AWS refuses it as a duplicate"})
				steps = append(steps, fixOneDescription.with(where))
			}
		}
		found.certain = found.certain || len(found.rows) > before && sendsRules(group, direction)
	}
	if hasPorts {
		steps = append(steps, fixZeroPorts.with())
	}
	found.cause = fmt.Sprintf("The update %s fail when it applies these rules of %s:", willOrMay(found.certain), label(group))
	found.fixes = []string{together(steps)}
	return found
}

func isSentTwice(problem sgrules.Problem) bool { return problem.Manual == sgrules.TwoDescriptions }

// sendsRules is false for rules that are not known to change, since those are not sent again.
func sendsRules(group *plan.Change, direction string) bool {
	if group.Op != plan.Keep {
		return !group.Imported
	}
	old := group.Old.Inputs().Get(direction)
	return !old.Has(props.Value.Sealed) && !group.Inputs().Get(direction).Equal(old)
}
