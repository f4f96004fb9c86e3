package policies

import (
	"replaceguard/internal/report"
	"replaceguard/plan"
)

var deleteBlocked = &policy{
	Policy: Policy{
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
	},
	requires:      []requirement{deletes, conflicts},
	runsInUpdates: true,
	check: func(p *pass) (findings []report.Finding) {
		for _, d := range deletes.of(p).attempted {
			if len(d.Judged.Obstacles()) > 0 && !failedEarlier(p, d) {
				found := heldDelete(p, d)
				// A delete-first that only may be held is mainly a matter of its order.
				found.Fallback = isAboutOrder(d) && !isExpected(found)
				findings = append(findings, found)
			}
		}
		for _, r := range p.subjects {
			// In an update the engine says so itself, at preview.
			if p.Mode == plan.Destroying && r.Old.Protect && !r.Old.PendingDelete {
				findings = append(findings, report.Protected(r))
			}
		}
		return findings
	},
}

func isExpected(failure report.Finding) bool {
	return failure.Certainty.Sure || failure.Certainty.Likely
}
