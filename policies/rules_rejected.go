package policies

import (
	"fmt"

	"replaceguard/internal/sgrules"
	"replaceguard/plan"
)

var rulesRejected = &Policy{
	Name: "rules-rejected", Level: Mandatory, Severity: High,
	Description: "Security group rules preview cleanly and fail in the update.",
	Why: "The provider checks that an inline rule for all protocols has no ports only when it applies the rule. " +
		"By then a new group exists without its rules, and a changed one may have lost some.",
	Remediation:  "Set both ports to 0 for protocol `-1` or `all`, or name the protocol that the ports are for.",
	stopsUpdates: true,
	check: func(r *review) (findings []finding) {
		for _, group := range r.changes {
			if !hasInlineRules(group) {
				continue
			}
			found := finding{change: group, fixes: []string{fixZeroPorts.with()}}
			for _, direction := range directions {
				list := managedList(group, direction)
				for _, position := range sgrules.Rejected(list) {
					found.rows = append(found.rows, []string{positions(direction, []int{position}), sgrules.Format(list.Items()[position])})
					// Unchanged rules, such as those of a group that --target leaves out, are not sent again.
					found.certain = found.certain || group.Op != plan.Keep || !list.Equal(group.Old.Inputs().Get(direction)) && !group.Old.Inputs().Get(direction).Sealed()
				}
			}
			if len(found.rows) > 0 {
				found.cause = capitalize(label(group)) + " has rules for all protocols that also give ports:"
				found.notes = []string{fmt.Sprintf("The update %s fail when it applies them: for all protocols, the ports must both be 0.", willOrMay(found.certain))}
				findings = append(findings, found)
			}
		}
		return findings
	},
}
