package policies

import "replaceguard/plan"

var danglingReference = &Policy{
	Name: "dangling-reference", Level: Advisory, Severity: Medium,
	Description: "A delete succeeds and breaks something that still names the resource.",
	Why: "An idle ECS service, a launch template, an auto scaling group or a rule in a peered VPC holds nothing, " +
		"so AWS allows the delete. It fails later, when it next starts a task or an instance.",
	Remediation: "Point what the message lists at another resource.",
	check: func(r *review) (findings []finding) {
		for _, rm := range r.removals {
			// A member that follows the new id is not left dangling, however early the old one goes.
			if holds := rm.holds(plan.DeleteLast, dangles); len(holds) > 0 && !rm.blocked() {
				findings = append(findings, finding{
					change: rm.Change, certain: rm.doubt == "", rows: rowsOf(holds), holds: holds,
					cause: r.whyRemoved(rm.Change) + " These do not block the delete, but still name it afterwards:",
					fixes: []string{together(releaseSteps(holds))},
				})
			}
		}
		return findings
	},
}
