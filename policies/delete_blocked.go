package policies

import (
	"replaceguard/internal/report"
	"replaceguard/plan"
)

// deleteBlocked matches a delete that a holder will or may block:
//
//	-new aws.ec2.SecurityGroup("web", {name: "web", description: "old"});
//	+new aws.ec2.SecurityGroup("web", {name: "web", description: "new"});
//	 new aws.ecs.Service("api", {networkConfiguration: {securityGroups: [web.id]}});
//
// It skips the same change to a group without `name`. That replacement creates first, so the service moves to the new
// group before the old one is deleted. It leaves a delete that an earlier update failed to pendingDelete.
var deleteBlocked = &policy{
	Policy: Policy{
		Name: "delete-blocked", Level: Mandatory, Severity: High,
		Description: "AWS will refuse to delete a resource that is still in use, not empty or protected.",
		Why: "A holder is a thing in AWS that keeps a resource from being deleted, such as an instance in a security group. " +
			"The provider retries a refused delete for up to 20 minutes and then fails without naming the holder. " +
			"A replacement that deletes first is blocked by every holder that waits for the new resource. " +
			"Any other delete is blocked by the holders that the update does not move or delete. " +
			"A change to a setting such as `forceDestroy` or `deletionProtection` counts only once it has been deployed, " +
			"because a delete reads the old state. " +
			"If the holders may let go in time, the policy only warns. In an update that has no preview, " +
			"it also only warns about a holder that belongs to the stack, unless `stopUnpreviewed` is set.",
		Remediation: "Move the holders that the message lists. If the replacement deletes first, let it create first: " +
			"remove the fixed `name`, the `deleteBeforeReplace` option or the autonaming mode that the message names. " +
			"For a resource that has data, the fixes that keep the data come first, and a fix that destroys it says so.",
	},
	requires:      []requirement{deletes, conflicts, dataNeeds},
	runsInUpdates: true,
	check: func(p *pass) (findings []report.Finding) {
		for _, d := range deletes.of(p).attempted {
			if len(d.Judged.Obstacles()) > 0 && !failedEarlier(p, d) {
				found := heldDelete(p, d)
				// If the delete comes first and only may fail, the finding belongs to delete-before-replace.
				found.Fallback = hasRiskyOrder(d) && !isExpected(found)
				findings = append(findings, found)
			}
		}
		for _, r := range p.subjects {
			// Only destroy-check reports the `protect` option. In an update, Pulumi's own preview does.
			if p.Mode == plan.Destroying && r.Old.Protect && !r.Old.PendingDelete {
				findings = append(findings, report.Protected(r))
			}
		}
		return findings
	},
}

// isExpected reports whether a failure is sure, or is likely in an update that had no preview.
func isExpected(failure report.Finding) bool {
	return failure.Certainty.Sure || failure.Certainty.Likely
}
