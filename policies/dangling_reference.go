package policies

import (
	"fmt"
	"slices"

	"replaceguard/internal/advice"
	"replaceguard/internal/fate"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/report"
)

var danglingReference = &policy{
	Policy: Policy{
		Name: "dangling-reference", Level: Advisory, Severity: Medium,
		Description: "A delete succeeds and breaks something that still names the resource.",
		Why: "An idle ECS service, a launch template, an auto scaling group or a rule in a peered VPC holds nothing, " +
			"so AWS allows the delete. It fails later, when it next starts a task or an instance. " +
			"A group that is retained while its standalone rules are deleted leaves its holders without their traffic, which only ever warns.",
		Remediation: "Point what the message lists at another resource.",
	},
	requires: []requirement{deletesWithIdleReferences},
	check: func(p *pass) (findings []report.Finding) {
		for _, d := range deletesWithIdleReferences.of(p).attempted {
			// A member that follows the new id is not left dangling, however early the old one goes.
			if holds := d.IfLast.With(fate.Dangles); len(holds) > 0 && !d.Refusal().Sure {
				findings = append(findings, report.Finding{
					On: d.Resource, Certainty: model.Certain.If(d.Attempt.Sure), Impact: report.Caution, Delete: d, Holders: holds,
					Cause:  report.WhyRemoved(p.Mode, d.Resource) + " These do not block the delete, but still name it afterwards:",
					Plural: "These do not block the deletes, but still name them afterwards:",
					Fixes:  []fix.Fix{advice.Release(d.Kind(), holds)},
				})
			}
		}
		for _, d := range deletesWithIdleReferences.of(p).retained {
			users := slices.DeleteFunc(d.IfLast.With(fate.Stays), func(hold fate.JudgedHolder) bool { return hold.Behavior.Entry })
			if stripping := report.PartsRemovedFirst(d, users); stripping != "" {
				findings = append(findings, report.Finding{
					On: d.Resource, Impact: report.Caution, Delete: d, Holders: users, Fixes: []fix.Fix{advice.Release(d.Kind(), users)},
					Cause: report.WhyRemoved(p.Mode, d.Resource) + " The old one is retained, and these still use it:",
					Notes: []string{fmt.Sprintf("Nothing fails, but that may be an outage: %s, and %s.", stripping, d.Kind().WithoutParts)},
				})
			}
		}
		return findings
	},
}
