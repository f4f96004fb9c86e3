package policy

import (
	"replaceguard/internal/report"
)

var pendingDelete = &Policy{
	Name: "pending-delete", Level: Advisory, Severity: High,
	Description: "A failed update left a delete behind, and it is still blocked.",
	Why: "Every later update tries that delete again at its end, and fails. An update with `--target` skips it, " +
		"and the other changes of an update still go through, so this warns by default.",
	Remediation: "Take the holders that the message lists off the old resource. The next update then deletes it.",
	needs:       deletes,
	check: func(p *pass) (findings []report.Finding) {
		for _, d := range p.deletes {
			if len(d.Holds.Obstacles()) > 0 && p.isLeftOver(d) {
				found := p.held(d)
				found.Notes = append(found.Notes, "Every later update tries again, unless `--target` skips the delete.")
				findings = append(findings, found)
			}
		}
		return findings
	},
}
