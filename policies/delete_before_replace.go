package policies

import (
	"fmt"

	"replaceguard/internal/advice"
	"replaceguard/internal/fate"
	"replaceguard/internal/prose"
	"replaceguard/internal/report"
	"replaceguard/plan"
)

var deleteBeforeReplace = &policy{
	Policy: Policy{
		Name: "delete-before-replace", Level: Advisory, Severity: Medium,
		Description: "A replacement deletes the old resource before it creates the new one.",
		Why: "Nothing is certain to block this delete, but the resource is gone for a moment, " +
			"and the same change will hang once something uses it. The provider chooses this order silently for any fixed name, even one that changes. " +
			"For a kind whose [name is ordinary](kinds.md#names), this is raised only when a holder waits for the new resource.",
		Remediation: "Let the replacement create first: remove the fixed `name`, the `deleteBeforeReplace` option " +
			"or the autonaming mode that the message names.",
	},
	requires:      []requirement{deletes, conflicts},
	runsInUpdates: true,
	check: func(p *pass) (findings []report.Finding) {
		for _, d := range deletes.of(p).attempted {
			if !isAboutOrder(d) {
				continue
			}
			if len(d.Judged.Obstacles()) > 0 {
				found := heldDelete(p, d)
				found.Fallback = isExpected(found)
				findings = append(findings, found)
			}
			// The order is a fact, and can block, where the failure is not.
			if !d.Refusal().Sure && !d.Decl.Delete.NameIsOrdinary && (choosesToDeleteFirst(d) || len(d.RemovedBeforeEdit()) > 0) {
				findings = append(findings, deletedFirst(p, d))
			}
		}
		return findings
	},
}

// isAboutOrder is false for a delete that would fare no better at the end of the update, and whose order is no trap either.
func isAboutOrder(d *fate.Delete) bool {
	return d.Order != plan.DeleteLast && (!d.Decl.Delete.NameIsOrdinary || d.OrderMatters())
}

// choosesToDeleteFirst is false where that is the right way, because the new range overlaps the old.
func choosesToDeleteFirst(d *fate.Delete) bool {
	needsItsOption := d.Reason == plan.Option && d.Decl.Delete.ClaimsRange() && advice.ClashesWithOld(d.Resource)
	return d.Op == plan.Replace && d.Reason != plan.NoReason && d.Reason != plan.Upstream && !needsItsOption
}

func deletedFirst(p *pass, d *fate.Delete) report.Finding {
	topic := []*plan.Change{d.Change}
	found := report.Finding{
		On: d.Resource, Certainty: d.Attempt.If(d.Order == plan.DeleteFirst), Impact: report.Caution, Topics: topic, Explains: topic,
		Cause: fmt.Sprintf("%s %s.", report.WhyRemoved(p.Mode, d.Resource), report.WhyFirst(d.Resource)), Fixes: fixesForDelete(p, d),
	}
	switch orphaned := d.RemovedBeforeEdit(); {
	case len(orphaned) > 0:
		found.Notes = []string{fmt.Sprintf("`%s` frees it by revoking %s, and the update may then fail to edit what is gone.",
			d.HarmfulForceOption().Property, prose.Enumerate(report.QuoteAll(orphaned)))}
	case len(d.Judged.Obstacles()) > 0:
		found.Notes = []string{"What uses it may block that."}
	case d.Complete:
		found.Notes = []string{"Nothing blocks that today, but anything that comes to use it will."}
	default:
		found.Notes = []string{"Anything outside this stack that uses it would block that; this was not checked."}
	}
	return found
}
