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

// danglingReference matches a delete that succeeds while something still has the resource's id:
//
//	-new aws.ec2.SecurityGroup("web"); // sg-0123
//	 new aws.ec2.LaunchTemplate("nodes", {vpcSecurityGroupIds: ["sg-0123"]});
//
// It skips a template that uses web.id of a replaced group, because the update gives the template the new id.
// It also skips a delete that is sure to fail, which leaves the resource in place.
var danglingReference = &policy{
	Policy: Policy{
		Name: "dangling-reference", Level: Advisory, Severity: Medium,
		Description: "A delete will succeed, but something such as a launch template still refers to the resource and will fail later.",
		Why: "An idle ECS service, a launch template, an Auto Scaling group or a rule in a peered VPC can name a resource " +
			"without using it, so AWS allows the delete. The failure comes later, when the next task or instance is started. " +
			"This policy also reports a security group that is retained while its standalone rules are deleted, " +
			"because whatever still uses the group loses that traffic. That case only warns, at any level.",
		Remediation: "Point what the message lists at another resource.",
	},
	requires: []requirement{deletesWithIdleReferences},
	check: func(p *pass) (findings []report.Finding) {
		judged := deletesWithIdleReferences.of(p)
		for _, d := range judged.attempted {
			// IfLast shows the end of the update. A resource that gets the new id by then does not dangle,
			// however early the old resource is deleted.
			dangling := d.IfLast.With(fate.Dangles)
			if len(dangling) > 0 && !d.Refusal().Sure {
				findings = append(findings, stillNamedAfterDelete(p, d, dangling))
			}
		}
		for _, d := range judged.retained {
			if found, ok := retainedWithoutParts(p, d); ok {
				findings = append(findings, found)
			}
		}
		return findings
	},
}

func stillNamedAfterDelete(p *pass, d *fate.Delete, dangling fate.JudgedHolders) report.Finding {
	return report.Finding{
		On: d.Resource, Delete: d, Holders: dangling,
		Certainty: model.Certain.If(d.Attempt.Sure), Impact: report.Caution,
		Cause:  report.WhyRemoved(p.Mode, d.Resource) + " These do not block the delete, but still name it afterwards:",
		Plural: "These do not block the deletes, but still name them afterwards:",
		Fixes:  []fix.Fix{advice.Release(d.Kind(), dangling)},
	}
}

// retainedWithoutParts reports a resource that stays in AWS and in use, while the update deletes its parts.
func retainedWithoutParts(p *pass, d *fate.Delete) (found report.Finding, ok bool) {
	// A rule of another group names this group, but does not run in it as an instance does.
	isRule := func(holder fate.JudgedHolder) bool { return holder.Behavior.Entry }
	users := slices.DeleteFunc(d.IfLast.With(fate.Stays), isRule)
	removedParts := report.PartsRemovedFirst(d, users)
	if removedParts == "" {
		return report.Finding{}, false
	}
	note := fmt.Sprintf("Nothing fails, but that may be an outage: %s, and %s.", removedParts, d.Kind().WithoutParts)
	return report.Finding{
		On: d.Resource, Delete: d, Holders: users, Impact: report.Caution,
		Cause: report.WhyRemoved(p.Mode, d.Resource) + " The old one is retained, and these still use it:",
		Notes: []string{note},
		Fixes: []fix.Fix{advice.Release(d.Kind(), users)},
	}, true
}
