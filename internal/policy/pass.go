package policy

import (
	"replaceguard/internal/advice"
	"replaceguard/internal/fate"
	"replaceguard/internal/fix"
	"replaceguard/internal/forwarding"
	"replaceguard/internal/grouprules"
	"replaceguard/internal/model"
	"replaceguard/internal/parallel"
	"replaceguard/internal/report"
	"replaceguard/internal/survey"
	"replaceguard/plan"
)

// pass is all that a policy gets, and it only reads it: no client, no level, and nothing of another policy.
type pass struct {
	model.Stack
	mask     report.Mask
	subjects []model.Resource
	// deletes are asked of AWS. The retained are not, but lose parts.
	deletes, retained []*fate.Delete
	deleteOf          map[*plan.Change]*fate.Delete
	collisions        []*fate.Collision
	collides          map[*plan.Change]bool
	duplicates        []grouprules.Duplicate
	meetings          []*fate.Meeting
	renamed           map[*plan.Change]*fate.Meeting
	secondBalancers   []forwarding.Second

	includeUnchanged, remediating bool
}

// gather surveys what is needed, all at once, and works out the outcomes.
func (p *pass) gather(run *survey.Run, needed needs) {
	var removals []*model.Removal
	var claimants []*model.Claimant
	var lookups []func()
	arrivals := run.Arrivals()
	if needed&deletes != 0 {
		lookups = append(lookups, func() { removals = run.Removals() })
	}
	if needed&creates != 0 {
		lookups = append(lookups, func() { claimants = run.Claimants() }, func() { p.duplicates = grouprules.Duplicates(run) },
			func() { run.Probe(arrivals) }, func() { p.secondBalancers = forwarding.Seconds(run) })
	}
	parallel.Do(lookups...)
	p.mask.Holders(removals)

	p.deleteOf, p.collides = map[*plan.Change]*fate.Delete{}, map[*plan.Change]bool{}
	for _, d := range fate.Deletes(p.Stack, removals) {
		if d.Retained {
			p.retained = append(p.retained, d)
		} else {
			p.deletes, p.deleteOf[d.Change] = append(p.deletes, d), d
		}
	}
	p.collisions, p.meetings = fate.Collisions(p.Stack, claimants), fate.Meetings(p.Stack, arrivals)
	for _, c := range p.collisions {
		p.collides[c.Change] = true
	}
	p.renamed = map[*plan.Change]*fate.Meeting{}
	for _, m := range p.meetings {
		if m.MayBeRename() {
			p.renamed[m.Other.Change] = m
		}
	}
}

// isLeftOver reports a delete that an earlier update failed. To a destroy it is like any other.
func (p *pass) isLeftOver(d *fate.Delete) bool {
	return d.Old.PendingDelete && p.Mode != plan.Destroying
}

func (p *pass) fixes(d *fate.Delete) []fix.Fix {
	// With its holders gone, the delete would remove what the new name stands for.
	if m := p.renamed[d.Change]; m != nil {
		return advice.ForMeeting(p.Stack, m, d)
	}
	return advice.ForDelete(p.Stack, d, p.collides[d.Change])
}

func (p *pass) held(d *fate.Delete) report.Finding { return report.Held(p.Mode, d, p.fixes(d)) }
