package policies

import (
	"replaceguard/internal/conflict"
	"replaceguard/internal/model"
	"replaceguard/internal/survey"
	"replaceguard/plan"
)

// probedKeys has the unique keys that the update asks for, with what AWS says has them.
var probedKeys = &fact[[]*model.KeyRequest]{
	name: "the names that are taken in AWS",
	fetch: func(run *survey.Run, _ *pass) []*model.KeyRequest {
		requests := run.KeyRequests()
		run.Probe(requests)
		return requests
	},
}

// foundConflicts has every conflict of the update, and two views of them for choosing the fix of a delete.
type foundConflicts struct {
	all []*conflict.Conflict
	// refused has the resources whose create is, or may be, refused. renamedTo has the old resources that a new one runs into.
	refused   map[*plan.Change]bool
	renamedTo map[*plan.Change]*conflict.Conflict
}

// conflicts makes no call to AWS itself. It uses probedKeys if a policy requires that, and otherwise goes by the state.
var conflicts = &fact[foundConflicts]{
	name: "the conflicts",
	fetch: func(run *survey.Run, p *pass) foundConflicts {
		requests, probed := probedKeys.ifFetched(p)
		if !probed {
			requests = run.KeyRequests()
		}
		found := foundConflicts{
			all: conflict.Find(run.Stack, requests), refused: map[*plan.Change]bool{}, renamedTo: map[*plan.Change]*conflict.Conflict{},
		}
		for _, c := range found.all {
			// A taken permission or target group has nothing to do with the resource's own name.
			if c.UniqueKey != nil && c.UniqueKey.List != nil {
				continue
			}
			if c.Outcome == conflict.Fails {
				found.refused[c.Change] = true
			}
			if c.MayBeRename() {
				found.renamedTo[c.Other().Change] = c
			}
		}
		return found
	},
}

// possibleImports has the new resources of a running update that may be imports, because AWS has something under their name.
// A preview shows an import as such, so there the fact is empty and costs nothing.
var possibleImports = &fact[map[*plan.Change]bool]{
	name: "what the update imports",
	fetch: func(run *survey.Run, p *pass) map[*plan.Change]bool {
		if run.Mode != plan.Updating {
			return nil
		}
		requests, probed := probedKeys.ifFetched(p)
		if !probed {
			requests = probedKeys.fetch(run, p)
		}
		taken := map[*plan.Change]bool{}
		for _, request := range requests {
			// After a preview, AWS is not asked again, and that preview has judged every real create.
			if request.Op == plan.Create && (len(request.Existing) > 0 || run.Unpreviewed == plan.No) {
				taken[request.Change] = true
			}
		}
		return taken
	},
}
