package policy

import (
	"fmt"

	"replaceguard/internal/advice"
	"replaceguard/internal/fate"
	"replaceguard/internal/prose"
	"replaceguard/internal/report"
	"replaceguard/plan"
)

var deleteBeforeReplace = &Policy{
	Name: "delete-before-replace", Level: Advisory, Severity: Medium,
	Description: "A replacement deletes the old resource before it creates the new one.",
	Why: "Nothing is certain to block this delete, but the resource is gone for a moment, " +
		"and the same change will hang once something uses it. The provider chooses this order silently for any fixed name, even one that changes.",
	Remediation: "Let the replacement create first: remove the fixed `name`, the `deleteBeforeReplace` option " +
		"or the autonaming mode that the message names.",
	needs: deletes, speaksInUpdates: true,
	check: func(p *pass) (findings []report.Finding) {
		for _, d := range p.deletes {
			if d.Order == plan.DeleteLast {
				continue
			}
			if len(d.Holds.Obstacles()) > 0 {
				found := p.held(d)
				found.StandIn = isExpected(found)
				findings = append(findings, found)
			}
			// The order is a fact, and can block, where the failure is not.
			if !d.Refusal().Sure && (choosesToDeleteFirst(d) || len(d.Orphaned()) > 0) {
				findings = append(findings, deletedFirst(p, d))
			}
		}
		return findings
	},
}

// choosesToDeleteFirst is false where that is the right way, because the new range overlaps the old.
func choosesToDeleteFirst(d *fate.Delete) bool {
	needsItsOption := d.Reason == plan.Option && d.Decl.Binding.ClaimsRange() && advice.ClashesWithOld(d.Resource)
	return d.Op == plan.Replace && d.Reason != plan.NoReason && d.Reason != plan.Upstream && !needsItsOption
}

func deletedFirst(p *pass, d *fate.Delete) report.Finding {
	topic := []*plan.Change{d.Change}
	found := report.Finding{
		On: d.Resource, Certainty: d.Attempt.If(d.Order == plan.DeleteFirst), Stakes: report.Caution, Topics: topic, Explains: topic,
		Cause: fmt.Sprintf("%s %s.", report.WhyRemoved(p.Mode, d.Resource), report.WhyFirst(d.Resource)), Fixes: p.fixes(d),
	}
	switch orphaned := d.Orphaned(); {
	case len(orphaned) > 0:
		found.Notes = []string{fmt.Sprintf("`%s` frees it by revoking %s, and the update may then fail to edit what is gone.",
			d.Decl.Binding.Clears.Property, prose.Enumerate(report.QuoteAll(orphaned)))}
	case len(d.Holds.Obstacles()) > 0:
		found.Notes = []string{"What uses it may block that."}
	case d.Complete:
		found.Notes = []string{"Nothing blocks that today, but anything that comes to use it will."}
	default:
		found.Notes = []string{"Anything outside this stack that uses it would block that; this was not checked."}
	}
	return found
}
