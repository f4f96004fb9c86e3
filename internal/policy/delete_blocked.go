package policy

import (
	"replaceguard/internal/report"
	"replaceguard/internal/stored"
	"replaceguard/plan"
)

var deleteBlocked = &Policy{
	Name: "delete-blocked", Level: Mandatory, Severity: High,
	Description: "AWS will refuse to delete a resource that is still in use, not empty or protected.",
	Why: "The provider retries a refused delete for up to 20 minutes and then fails without saying what holds the resource. " +
		"A replacement that deletes first is blocked by every holder that waits for the new resource; " +
		"any other delete is blocked by the holders that the update leaves behind. " +
		"A setting such as `forceDestroy` or `deletionProtection` counts as the last update left it, because a delete reads the old state. " +
		"A holder that may let go in time makes this a warning. " +
		"So does a holder of the stack in an update that has no preview, unless `stopUnpreviewed` is set.",
	Remediation: "Move the holders that the message lists. If the replacement deletes first, let it create first: " +
		"remove the fixed `name`, the `deleteBeforeReplace` option or the autonaming mode that the message names. " +
		"Where data is at stake, the fixes that keep it come first, and one that destroys it says so.",
	needs: deletes, speaksInUpdates: true,
	check: func(p *pass) (findings []report.Finding) {
		for _, d := range p.deletes {
			if len(d.Holds.Obstacles()) > 0 && !p.isLeftOver(d) {
				found := p.held(d)
				// A delete-first that only may be held is mainly a matter of its order.
				found.StandIn = isAboutOrder(d) && !isExpected(found)
				findings = append(findings, found)
			}
		}
		for _, r := range p.subjects {
			// In an update the engine says so itself, at preview.
			if p.Mode == plan.Destroying && stored.Protected(r.Old) && !r.Old.PendingDelete {
				findings = append(findings, report.Protected(r))
			}
		}
		return findings
	},
}

func isExpected(failure report.Finding) bool {
	return failure.Certainty.Sure || failure.Certainty.Likely
}
