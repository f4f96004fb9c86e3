package policies

import (
	"replaceguard/internal/report"
)

// pendingDelete matches an old resource that the state marks with `"delete": true`, and that is still held. For example,
// an update replaced a security group, but failed to delete the old one because an instance outside the stack uses it.
//
// It skips a pending delete whose holders have since let go, because this update will complete that delete.
var pendingDelete = &policy{
	Policy: Policy{
		Name: "pending-delete", Level: Advisory, Severity: High,
		Description: "An earlier update failed to delete a resource, and AWS will refuse that delete again.",
		Why: "Every later update tries that delete again at its end, and fails. The policy only warns by default, " +
			"because the update's other changes still go through, and an update with `--target` skips the delete.",
		Remediation: "Make the holders that the message lists stop using the old resource. The next update then deletes it.",
	},
	requires: []requirement{deletes, conflicts, dataNeeds},
	check: func(p *pass) (findings []report.Finding) {
		for _, d := range deletes.of(p).attempted {
			if len(d.Judged.Obstacles()) > 0 && failedEarlier(p, d) {
				found := heldDelete(p, d)
				found.Notes = append(found.Notes, "Every later update tries again, unless `--target` skips the delete.")
				findings = append(findings, found)
			}
		}
		return findings
	},
}
