package policies

import (
	"replaceguard/internal/report"
)

var pendingDelete = &policy{
	Policy: Policy{
		Name: "pending-delete", Level: Advisory, Severity: High,
		Description: "A failed update left a delete behind, and it is still blocked.",
		Why: "Every later update tries that delete again at its end, and fails. An update with `--target` skips it, " +
			"and the other changes of an update still go through, so this warns by default.",
		Remediation: "Take the holders that the message lists off the old resource. The next update then deletes it.",
	},
	requires: []requirement{deletes, conflicts},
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
