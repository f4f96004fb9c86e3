package policies

import (
	"fmt"

	"replaceguard/internal/advice"
	"replaceguard/internal/fate"
	"replaceguard/internal/prose"
	"replaceguard/internal/report"
	"replaceguard/plan"
)

// deleteBeforeReplace matches a replacement that deletes the old resource first, even if nothing blocks that today:
//
//	-new aws.ec2.SecurityGroup("web", {name: "web", description: "old"});
//	+new aws.ec2.SecurityGroup("web", {name: "web", description: "new"});
//
// It skips a group without `name`, which is created first. It skips a subnet that has `deleteBeforeReplace` and a new
// range that overlaps the old, because no other order works. And it skips a named bucket or role unless a holder waits
// for the new one, because nearly all of those have a fixed name.
var deleteBeforeReplace = &policy{
	Policy: Policy{
		Name: "delete-before-replace", Level: Advisory, Severity: Medium,
		Description: "A replacement deletes the old resource before it creates the new one.",
		Why: "Nothing is certain to block this delete, but the resource is gone for a moment, " +
			"and the same change will hang once something uses it. " +
			"The provider chooses this order, without saying so, whenever the program sets the resource's name, " +
			"even if that name changes. For [kinds that usually have a fixed name](kinds.md#names), such as buckets and roles, " +
			"the policy reports only a replacement in which something that uses the old resource waits for the new one.",
		Remediation: "Let the replacement create first: remove the fixed `name`, the `deleteBeforeReplace` option " +
			"or the autonaming mode that the message names.",
	},
	requires:      []requirement{deletes, conflicts, dataNeeds},
	runsInUpdates: true,
	check: func(p *pass) (findings []report.Finding) {
		for _, d := range deletes.of(p).attempted {
			if !hasRiskyOrder(d) {
				continue
			}
			if len(d.Judged.Obstacles()) > 0 {
				found := heldDelete(p, d)
				// An expected failure belongs to delete-blocked, and is shown here only if that policy does not show it.
				found.Fallback = isExpected(found)
				findings = append(findings, found)
			}
			if d.Refusal().Sure || d.Decl.Delete.NameIsOrdinary {
				continue
			}
			// The order can be certain where the failure is not, so this finding can block when the level is mandatory.
			if couldCreateFirst(d) || len(d.RemovedBeforeEdit()) > 0 {
				findings = append(findings, deletedFirst(p, d))
			}
		}
		return findings
	},
}

// hasRiskyOrder reports whether a delete may come first, and that is worth a finding. For a kind that usually has
// a fixed name, it is only if some holder would let go in the other order.
func hasRiskyOrder(d *fate.Delete) bool {
	if d.Order == plan.DeleteLast {
		return false
	}
	return !d.Decl.Delete.NameIsOrdinary || d.OrderMatters()
}

// couldCreateFirst reports whether a replacement deletes first for a reason of its own, and does not have to.
// It has to when its new IP range overlaps the old one.
func couldCreateFirst(d *fate.Delete) bool {
	needsItsOption := d.Reason == plan.Option && d.Kind().HasRange() && advice.ClashesWithOld(d.Resource)
	hasOwnReason := d.Reason != plan.NoReason && d.Reason != plan.Upstream
	return d.Op == plan.Replace && hasOwnReason && !needsItsOption
}

func deletedFirst(p *pass, d *fate.Delete) report.Finding {
	topic := []*plan.Change{d.Change}
	return report.Finding{
		On: d.Resource, Topics: topic, Explains: topic,
		Certainty: d.Attempt.If(d.Order == plan.DeleteFirst), Impact: report.Caution,
		Cause: fmt.Sprintf("%s %s.", report.WhyRemoved(p.Mode, d.Resource), report.WhyFirst(d.Resource)),
		Notes: []string{riskOfDeletingFirst(d)},
		Fixes: fixesForDelete(p, d),
	}
}

func riskOfDeletingFirst(d *fate.Delete) string {
	revoked := d.RemovedBeforeEdit()
	switch {
	case len(revoked) > 0:
		return fmt.Sprintf("`%s` frees it by revoking %s, and the update may then fail to edit what is gone.",
			d.HarmfulForceOption().Property, prose.Enumerate(report.QuoteAll(revoked)))
	case len(d.Judged.Obstacles()) > 0:
		return "What uses it may block that."
	case d.Complete:
		return "Nothing blocks that today, but anything that comes to use it will."
	}
	return "Anything outside this stack that uses it would block that; this was not checked."
}
