package policies

import "replaceguard/plan"

var pendingDelete = &Policy{
	Name: "pending-delete", Level: Advisory, Severity: High,
	Description: "A failed update left a delete behind, and it is still blocked.",
	Why: "Every later update tries that delete again at its end, and fails. An update with `--target` skips it, " +
		"and the other changes of an update still go through, so this warns by default.",
	Remediation: "Take the holders that the message lists off the old resource. The next update then deletes it.",
	check: func(r *review) (findings []finding) {
		for _, rm := range r.removals {
			holds := rm.holds(rm.Order, stays, unknown)
			if !rm.Old.PendingDelete || r.plan.Mode == plan.Destroying || r.claimed[rm.Change] || len(holds) == 0 {
				continue
			}
			r.claimed[rm.Change] = true
			found := r.heldDelete(rm, holds, rm.blocked())
			found.notes = append(found.notes, "Every later update tries again, unless `--target` skips the delete.")
			findings = append(findings, found)
		}
		return findings
	},
}
