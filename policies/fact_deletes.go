package policies

import (
	"replaceguard/internal/advice"
	"replaceguard/internal/fate"
	"replaceguard/internal/fix"
	"replaceguard/internal/report"
	"replaceguard/internal/survey"
	"replaceguard/plan"
)

// judgedDeletes has the outcome of each resource of a covered kind that leaves the state.
type judgedDeletes struct {
	// attempted are the deletes that the provider sends to AWS. byChange has the same ones.
	attempted []*fate.Delete
	byChange  map[*plan.Change]*fate.Delete
	// retained stay in AWS but lose parts, as a retained security group loses its standalone rules.
	retained []*fate.Delete
}

// deletes asks AWS what holds each resource that leaves the state, and decides what becomes of each holder.
var deletes = &fact[judgedDeletes]{
	name: "the deletes",
	fetch: func(run *survey.Run, p *pass) judgedDeletes {
		removals := run.Removals()
		judged := judgedDeletes{byChange: map[*plan.Change]*fate.Delete{}}
		for _, d := range fate.Deletes(run.Stack, removals) {
			if d.Retained {
				judged.retained = append(judged.retained, d)
				continue
			}
			judged.attempted = append(judged.attempted, d)
			judged.byChange[d.Change] = d
		}
		return judged
	},
}

// deletesWithIdleReferences is the same as deletes, but makes the lookups search also for what only names a resource,
// such as an ECS service that runs no task. That search is slow, so the guard turns it on only for this fact.
var deletesWithIdleReferences = &fact[judgedDeletes]{
	name:     "idle references",
	requires: []requirement{deletes},
	fetch:    func(_ *survey.Run, p *pass) judgedDeletes { return deletes.of(p) },
}

// failedEarlier reports a delete that an earlier update failed and left pending. A destroy treats it like any other.
func failedEarlier(p *pass, d *fate.Delete) bool {
	return d.Old.PendingDelete && p.Mode != plan.Destroying
}

// heldDelete words a delete that has obstacles. A policy that calls it must require conflicts and dataNeeds.
func heldDelete(p *pass, d *fate.Delete) report.Finding {
	found := report.Held(p.Mode, d, fixesForDelete(p, d))
	stored := p.StoredOf(d.Change)
	if stored.Store == nil {
		return found
	}
	var keepsData bool
	found.Fixes, keepsData = advice.WithNeeds(found.Fixes, stored, dataNeeds.of(p))
	if keepsData && (d.Op == plan.Replace || len(d.Successors) > 0) {
		found.Notes = append(found.Notes, "The replacement starts empty, even if the old one is retained or leaves a snapshot.")
	}
	return found
}

// fixesForDelete takes the conflicts into account, because a fix that frees the old resource is of no use
// if the new one then fails on its name. A policy that calls it must require conflicts.
func fixesForDelete(p *pass, d *fate.Delete) []fix.Fix {
	found := conflicts.of(p)
	if rename := found.renamedTo[d.Change]; rename != nil {
		return advice.ForConflict(p.Stack, rename, d)
	}
	return advice.ForDelete(p.Stack, d, found.refused[d.Change])
}
