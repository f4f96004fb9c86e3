package policies

import (
	"replaceguard/internal/fate"
	"replaceguard/internal/model"
	"replaceguard/internal/report"
)

// slowDelete matches a delete that has to wait for a holder which lets go late:
//
//	-new aws.ec2.SecurityGroup("old");
//	-new aws.lambda.Function("job", {vpcConfig: {securityGroupIds: [old.id]}});
//	+new aws.lambda.Function("job", {vpcConfig: {securityGroupIds: [other.id]}});
//
// It skips a delete that another holder is sure to block, because waiting would not help.
var slowDelete = &policy{
	Policy: Policy{
		Name: "slow-delete", Level: Advisory, Severity: Low,
		Description: "A delete should succeed, but only after a long wait.",
		Why: "Lambda keeps a function's network interfaces for up to 45 minutes after the function has moved, and API Gateway " +
			"releases a certificate late. The update looks hung meanwhile, and cancelling it leaves a pending delete.",
		Remediation: "Let the update run, and give its job a long enough time limit.",
	},
	requires: []requirement{deletes},
	check: func(p *pass) (findings []report.Finding) {
		for _, d := range deletes.of(p).attempted {
			slow := d.Judged.With(fate.Slow)
			if len(slow) == 0 || d.Refusal().Sure {
				continue
			}
			findings = append(findings, report.Finding{
				On: d.Resource, Delete: d, Holders: slow,
				Certainty: model.Certain.If(d.Attempt.Sure), Impact: report.Caution,
				Cause:  report.WhyRemoved(p.Mode, d.Resource) + " The delete has to wait for these:",
				Plural: "The deletes have to wait for these:",
				Notes:  []string{"It will look hung meanwhile. Let it run."},
			})
		}
		return findings
	},
}
