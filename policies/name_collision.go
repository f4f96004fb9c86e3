package policies

import (
	"fmt"
	"slices"

	"replaceguard/internal/advice"
	"replaceguard/internal/fix"
	"replaceguard/internal/forwarding"
	"replaceguard/internal/grouprules"
	"replaceguard/internal/prose"
	"replaceguard/internal/report"
	"replaceguard/plan"
)

var nameCollision = &policy{
	Policy: Policy{
		Name: "name-collision", Level: Mandatory, Severity: High,
		Description: "A create will meet a name, range or rule that already exists.",
		Why: "Pulumi creates before it deletes, so a resource renamed without an alias meets its former self. So does a fixed name under " +
			"`--replace`, `deleteBeforeReplace: false` or `retainOnDelete`, a subnet whose range overlaps one that still exists, a rule whose " +
			"permission the group already has, and a target group that a second load balancer would take. " +
			"For some types it also asks AWS whether something outside the stack has the name.",
		Remediation: "Add the alias that the message prints if the resource was renamed or moved, or import what exists. " +
			"Otherwise let Pulumi generate the name, or choose a free name or range.",
	},
	requires:      []requirement{keysInAWS, conflicts, deletes},
	runsInUpdates: true,
	check: func(p *pass) (findings []report.Finding) {
		for _, c := range conflicts.of(p).collisions {
			old := deletes.of(p).byChange[c.Predecessor()]
			findings = append(findings, report.Collided(p.Stack, c, old, advice.ForCollision(p.Stack, c, old)))
		}
		for _, duplicate := range conflicts.of(p).duplicates {
			findings = append(findings, duplicatePermission(duplicate))
		}
		for _, m := range conflicts.of(p).meetings {
			if !m.Loses {
				old := deletes.of(p).byChange[m.Other.Change]
				findings = append(findings, report.Met(p.Stack, m, old, advice.ForMeeting(p.Stack, m, old)))
			}
		}
		for _, second := range conflicts.of(p).secondBalancers {
			findings = append(findings, secondBalancer(second, advice.Unreplace(p.Stack, second.Balancer, second.Former)))
		}
		return findings
	},
}

func duplicatePermission(d grouprules.Duplicate) report.Finding {
	found := report.Finding{
		On: d.By, Certainty: d.Certainty, Impact: report.Failure, Fixes: fix.Only(d.Fix),
		Notes: []string{fmt.Sprintf("The update %s fail with InvalidPermission.Duplicate.", d.Certainty.Modal())},
	}
	if d.By == d.Group {
		found.Cause = fmt.Sprintf("The inline `%s` of %s adds %s, but %s.", d.Grant.Direction, d.By.Label(), d.Grant, d.What)
		return found
	}
	group := d.By.Inputs().Get("securityGroupId").Display()
	if d.Group.Exists() {
		group = d.Group.Label()
	}
	found.Cause = fmt.Sprintf("Rule %s adds %s to %s, but %s.", d.By.Quoted(), d.Grant, group, d.What)
	if d.Certainty.Sure {
		found.Explains = []*plan.Change{d.By.Change}
	}
	return found
}

func secondBalancer(s forwarding.Second, avoiding []fix.Fix) report.Finding {
	found := report.Finding{
		On: s.By, Certainty: s.Certainty, Impact: report.Failure,
		Cause: fmt.Sprintf("A target group serves one load balancer. %s forwards to these from another, while they are still taken:", s.By.Quoted()),
		Notes: []string{fmt.Sprintf("The update %s fail with TargetGroupAssociationLimit.", s.Certainty.Modal())},
	}
	var groups []string
	for _, taken := range s.Taken {
		groups, found.Rows = append(groups, taken.Group), append(found.Rows, []string{taken.Group, "by " + taken.By})
	}
	found.Fixes = slices.Concat(avoiding, fix.Only(fix.OwnTargets.With(prose.List(groups))))
	return found
}
