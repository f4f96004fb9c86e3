package policies

import (
	"fmt"
	"slices"

	"replaceguard/internal/advice"
	"replaceguard/internal/conflict"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/prose"
	"replaceguard/internal/report"
	"replaceguard/plan"
)

// takenTargetGroups words the target groups that the update gives to a second load balancer.
// A replaced load balancer has that conflict for every listener and rule, so each load balancer gets one finding.
func takenTargetGroups(p *pass, all []*conflict.Conflict) (findings []report.Finding) {
	var balancers []string
	byBalancer := map[string][]*conflict.Conflict{}
	for _, c := range all {
		balancer := c.Key.Parts[1]
		if byBalancer[balancer] == nil {
			balancers = append(balancers, balancer)
		}
		byBalancer[balancer] = append(byBalancer[balancer], c)
	}
	for _, balancer := range balancers {
		findings = append(findings, takenFromOneBalancer(p, balancer, byBalancer[balancer]))
	}
	return findings
}

// takenFromOneBalancer takes the ARN of the load balancer that asks for the groups, or its URN if it is new.
func takenFromOneBalancer(p *pass, balancer string, all []*conflict.Conflict) report.Finding {
	firstSure := slices.IndexFunc(all, func(c *conflict.Conflict) bool { return c.Certainty.Sure })
	lead := all[max(0, firstSure)]
	found := report.Finding{
		On: lead.Resource, Certainty: lead.Certainty, Impact: report.Failure,
		Cause: fmt.Sprintf("%s %s forwards to these from another, while they are still taken:", lead.UniqueKey.Overlap.Rule, lead.Quoted()),
		Notes: []string{fmt.Sprintf("The update %s fail with %s.", lead.Certainty.Modal(), lead.Error)},
	}
	var groups []string
	listed := map[string]bool{}
	for _, c := range all {
		group, user := c.Key.Parts[0], c.With.Title
		if c.Key.About.Exists() {
			group = c.Key.About.Quoted()
		}
		if user == "" {
			user = c.Other().Quoted()
		}
		if !listed[group] {
			listed[group] = true
			groups = append(groups, group)
			found.Rows = append(found.Rows, []string{group, "by " + user})
		}
	}
	newBalancer, oldBalancer := p.Of(p.Find(plan.URN(balancer))), model.Resource{}
	if containers := all[0].With.Containers; len(containers) > 0 && containers[len(containers)-1].Kind() != nil {
		oldBalancer = containers[len(containers)-1]
	}
	found.Fixes = append(advice.KeepOldOne(p.Stack, newBalancer, oldBalancer), fix.Fix{fix.NewTargetGroup.With(prose.List(groups))})
	return found
}
