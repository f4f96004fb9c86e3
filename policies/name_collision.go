package policies

import (
	"replaceguard/internal/advice"
	"replaceguard/internal/conflict"
	"replaceguard/internal/kinds"
	"replaceguard/internal/report"
)

// nameCollision matches, for example, a log group with the name /app/api that the program renames without an alias:
// Pulumi creates the new one while the old one still has the name. It skips a replacement that deletes first,
// since the name is free again by the time of the create.
var nameCollision = &policy{
	Policy: Policy{
		Name: "name-collision", Level: Mandatory, Severity: High,
		Description: "AWS will refuse a create, because its name, IP range or rule is already taken.",
		Why: "Pulumi creates before it deletes, so a resource that is renamed without an alias runs into its own old object. " +
			"The same happens to a fixed name under `--replace`, `deleteBeforeReplace: false` or `retainOnDelete`. " +
			"This policy also reports a subnet whose range overlaps another, a rule whose permission the group already has, " +
			"a target group that a second load balancer would take, a CNAME beside another record of its name, " +
			"a volume that is still attached elsewhere, and listener rules that swap their priorities. " +
			"For some types it also asks AWS whether something outside the stack has the name.",
		Remediation: "Add the alias that the message prints if the resource was renamed or moved, or import what exists. " +
			"Otherwise let Pulumi generate the name, or choose a free name or range.",
	},
	requires:      []requirement{probedKeys, conflicts, deletes},
	runsInUpdates: true,
	check: func(p *pass) (findings []report.Finding) {
		var refused, targetGroups []*conflict.Conflict
		for _, c := range conflicts.of(p).all {
			if c.UniqueKey == kinds.ForwardingKey {
				targetGroups = append(targetGroups, c)
			} else if c.Outcome == conflict.Fails {
				refused = append(refused, c)
			}
		}
		for _, c := range conflict.OnePerResource(refused) {
			if c.UniqueKey == kinds.PermissionKey {
				findings = append(findings, duplicatePermission(p.Stack, c))
				continue
			}
			old := deletes.of(p).byChange[c.Predecessor()]
			found := report.Refused(p.Stack, c, old, advice.ForConflict(p.Stack, c, old))
			findings = append(findings, withLossOfPredecessor(p, found, c))
		}
		return append(findings, takenTargetGroups(p, targetGroups)...)
	},
}

// withLossOfPredecessor warns that a fix such as another name destroys the old resource's data. While the create fails,
// that delete is never reached, so `data-loss` does not report it.
func withLossOfPredecessor(p *pass, found report.Finding, c *conflict.Conflict) report.Finding {
	all, _ := losses.ifFetched(p)
	if l := all.beyondRecovery[c.Predecessor()]; l != nil {
		found.Notes = append(found.Notes, "Once the new one can be created, the old one is deleted. That loses "+report.WhatIsLost(l)+".")
		found.FromAWS = append(found.FromAWS, report.NamesFromAWS(l)...)
	}
	return found
}
