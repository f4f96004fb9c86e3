package policies

import (
	"replaceguard/internal/advice"
	"replaceguard/internal/report"
)

// updateRejected matches, for example, a database whose `allocatedStorage` goes from 50 to 20, and a managed policy of
// 7,020 characters. It skips a smaller `allocatedStorage` under autoscaling, since the provider never sends that.
var updateRejected = &policy{
	Policy: Policy{
		Name: "update-rejected", Level: Mandatory, Severity: High,
		Description: "AWS will refuse an edit, such as a smaller volume, or a create that exceeds a limit.",
		Why: "The provider finds out only from AWS that storage cannot shrink, that an engine version is no valid upgrade, " +
			"or that a policy, a role or a security group is over its limit. The update then fails halfway, and every later " +
			"update fails in the same place until the program changes. [Refused edits and limits](rejected.md) lists each case " +
			"with its source. A limit that an account can have raised blocks only if AWS reports the account's quota.",
		Remediation: "Use the value that the message gives, take out what is over the limit, or have AWS raise the quota.",
	},
	requires:      []requirement{rejectedEdits, overflows},
	runsInUpdates: true,
	check: func(p *pass) (findings []report.Finding) {
		for _, rejected := range rejectedEdits.of(p) {
			findings = append(findings, report.RejectedEdit(rejected))
		}
		for _, overflow := range overflows.of(p) {
			findings = append(findings, report.Overflow(p.Stack, overflow, advice.ForOverflow(p.Stack, overflow)))
		}
		return findings
	},
}
