package policies

import (
	"fmt"

	"replaceguard/internal/advice"
	"replaceguard/internal/fate"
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
	needs: deletes,
	check: func(p *pass) (findings []report.Finding) {
		for _, d := range p.deletes {
			switch {
			case d.Order == plan.DeleteLast:
			case len(d.Holds.Obstacles()) > 0:
				found := p.held(d)
				found.StandIn = found.Certainty.Sure
				findings = append(findings, found)
			case choosesToDeleteFirst(d):
				findings = append(findings, unheldDeleteFirst(p, d))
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

func unheldDeleteFirst(p *pass, d *fate.Delete) report.Finding {
	note := "Anything outside this stack that uses it would block that; this was not checked."
	if d.Complete {
		note = "Nothing blocks that today, but anything that comes to use it will."
	}
	topic := []*plan.Change{d.Change}
	return report.Finding{
		On: d.Resource, Certainty: d.Attempt.If(d.Order == plan.DeleteFirst), Stakes: report.Caution, Topics: topic, Explains: topic,
		Cause: fmt.Sprintf("%s %s.", report.WhyRemoved(p.Mode, d.Resource), report.WhyFirst(d.Resource)), Notes: []string{note}, Fixes: p.fixes(d),
	}
}
