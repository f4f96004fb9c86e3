package policy

import (
	"fmt"

	"replaceguard/internal/advice"
	"replaceguard/internal/fate"
	"replaceguard/internal/fix"
	"replaceguard/internal/grouprules"
	"replaceguard/internal/prose"
	"replaceguard/internal/report"
	"replaceguard/plan"
)

var nameCollision = &Policy{
	Name: "name-collision", Level: Mandatory, Severity: High,
	Description: "A create will meet a name, range or rule that already exists.",
	Why: "Pulumi creates before it deletes, so a resource renamed without an alias meets its former self. So does a fixed name under " +
		"`--replace`, `deleteBeforeReplace: false` or `retainOnDelete`, a subnet whose range overlaps one that still exists, and a rule whose " +
		"permission the group already has. A renamed `ListenerCertificate` does not fail but ends up detached, so that only warns.",
	Remediation: "Add the alias that the message prints if the resource was renamed. Otherwise let Pulumi generate the name, or choose a free name or range.",
	needs:       deletes | creates, speaksInUpdates: true,
	check: func(p *pass) (findings []report.Finding) {
		for _, c := range p.collisions {
			old := p.deleteOf[c.Predecessor()]
			findings = append(findings, report.Collided(p.Stack, c, old, advice.ForCollision(p.Stack, c, old)))
		}
		for _, duplicate := range p.duplicates {
			findings = append(findings, duplicatePermission(duplicate))
		}
		for _, detachment := range fate.Detachments(p.Stack, p.subjects) {
			findings = append(findings, detached(detachment))
		}
		return findings
	},
}

func duplicatePermission(d grouprules.Duplicate) report.Finding {
	found := report.Finding{
		On: d.By, Certainty: d.Certainty, Stakes: report.Failure, Fixes: fix.Only(d.Fix),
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

// detached is never sure in the sense of blocking: the update itself goes through.
func detached(d fate.Detachment) report.Finding {
	joins, inputs := d.New.Decl.Joins, d.New.Inputs()
	return report.Finding{
		On: d.New, Stakes: report.Caution,
		Cause: fmt.Sprintf("%s attaches %s to %s, as %s did, which has left the program.",
			prose.Capitalize(d.New.Label()), inputs.Get(joins.Thing).Display(), inputs.Get(joins.To).Display(), d.Old.Quoted()),
		Notes: []string{fmt.Sprintf("The update succeeds, but deleting %s afterwards silently detaches the %s.", d.Old.Quoted(), joins.Noun)},
		Fixes: fix.Only(fix.Alias.With(d.New.Quoted(), d.Old.Quoted(), string(d.Old.URN))),
	}
}
