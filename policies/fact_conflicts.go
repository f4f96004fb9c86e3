package policies

import (
	"replaceguard/internal/fate"
	"replaceguard/internal/forwarding"
	"replaceguard/internal/grouprules"
	"replaceguard/internal/model"
	"replaceguard/internal/parallel"
	"replaceguard/internal/survey"
	"replaceguard/plan"
)

type foundConflicts struct {
	collisions      []*fate.Collision
	collides        map[*plan.Change]bool
	duplicates      []grouprules.Duplicate
	meetings        []*fate.Meeting
	renamed         map[*plan.Change]*fate.Meeting
	secondBalancers []forwarding.Second
}

var keysInAWS = &fact[bool]{name: "names", fetch: func(*survey.Run, *pass) bool { return true }}

var conflicts = &fact[foundConflicts]{
	name: "the conflicts",
	fetch: func(run *survey.Run, p *pass) (f foundConflicts) {
		var claimants []*model.Claimant
		arrivals := run.Arrivals()
		if asks, _ := keysInAWS.ifFetched(p); asks {
			parallel.Do(func() { claimants = run.Claimants() }, func() { f.duplicates = grouprules.Duplicates(run) },
				func() { run.Probe(arrivals) }, func() { f.secondBalancers = forwarding.Seconds(run) })
		}
		f.collides, f.renamed = map[*plan.Change]bool{}, map[*plan.Change]*fate.Meeting{}
		f.collisions, f.meetings = fate.Collisions(p.Stack, claimants), fate.Meetings(p.Stack, arrivals)
		for _, c := range f.collisions {
			f.collides[c.Change] = true
		}
		for _, m := range f.meetings {
			if m.MayBeRename() {
				f.renamed[m.Other.Change] = m
			}
		}
		return f
	},
}
