package rejection

import (
	"cmp"
	"slices"
	"strings"

	"replaceguard/internal/model"
	"replaceguard/plan"
)

// Ledger sorts resources by the limits and the parents that they count toward. A preview records all of its resources
// at once. An update records one at a time, and the ledger remembers the earlier ones. The zero value is ready to use.
type Ledger struct {
	pages map[place]*page
	// byID has the resources of the state by their ids. It is built on first use.
	byID map[string][]*plan.Change
}

// place is one parent of one limit. name is the parent's name or id, its URN while it has neither, or "" for a region.
type place struct {
	limit *model.Limit
	name  string
}

// page has the steps that have been recorded in one place.
type page struct {
	place
	steps []*model.TallyStep
	// newParent is set when the update creates the parent.
	newParent model.Resource
	// latest has the last tally for each scope, so that the next step of an update can reuse what AWS has said.
	latest map[string]*model.Tally
}

// growth is a place in which some steps of one scope may raise the count.
type growth struct {
	*page
	scope string
}

// Record adds some resources, and returns a tally for each place in which they may raise the count.
func (l *Ledger) Record(stack model.Stack, subjects []model.Resource) (tallies []*model.Tally) {
	if stack.Mode != plan.Previewing && stack.Mode != plan.Updating {
		return nil
	}
	var unchanged []model.Resource
	var growing []growth
	growers := map[growth][]*model.TallyStep{}
	for r := range model.InTime(stack.Deadline, subjects) {
		if len(stack.Catalog.LimitsOf(r.Type)) == 0 {
			continue
		}
		if !MayExceedLimit(stack, r) && !r.Removes() {
			unchanged = append(unchanged, r)
			continue
		}
		l.add(stack, r, func(in *page, step *model.TallyStep) {
			if !mayGrow(step) {
				return
			}
			where := growth{in, scopeOf(step.Resource)}
			if growers[where] == nil {
				growing = append(growing, where)
			}
			growers[where] = append(growers[where], step)
		})
	}
	if len(growing) == 0 {
		return nil
	}
	// Most previews change few resources, so the rest are read only when their items can matter.
	for r := range model.InTime(stack.Deadline, unchanged) {
		l.add(stack, r, func(*page, *model.TallyStep) {})
	}
	for where := range model.InTime(stack.Deadline, growing) {
		if t := l.tally(stack, where, growers[where]); t != nil {
			tallies = append(tallies, t)
		}
	}
	return tallies
}

// MayExceedLimit reports whether a resource counts toward a limit, and is created or edited.
func MayExceedLimit(stack model.Stack, r model.Resource) bool {
	return len(stack.Catalog.LimitsOf(r.Type)) > 0 && (stack.WillCreate(r) || r.Owned() && r.Edited())
}

// add records a step for each limit and parent of a resource, and passes each to recorded.
func (l *Ledger) add(stack model.Stack, r model.Resource, recorded func(*page, *model.TallyStep)) {
	for _, limit := range stack.Catalog.LimitsOf(r.Type) {
		// Without the state every resource looks new, so only a limit on a single value can be checked.
		if stack.Blind && (limit.Listing != "" || limit.Quota != nil) {
			continue
		}
		reader := stepReader{stack: stack, Resource: r, limit: limit}
		before, after := reader.oldParents(), reader.newParents()
		for _, name := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(before, after)))) {
			in := l.pageOf(place{limit.Limit, name})
			if limit.Parent == "" && !limit.PerRegion && reader.creates() {
				in.newParent = r
			}
			step := reader.step(slices.Contains(before, name), slices.Contains(after, name))
			in.steps = append(in.steps, step)
			recorded(in, step)
		}
	}
}

func (l *Ledger) pageOf(p place) *page {
	if l.pages == nil {
		l.pages = map[place]*page{}
	}
	if l.pages[p] == nil {
		l.pages[p] = &page{place: p, latest: map[string]*model.Tally{}}
	}
	return l.pages[p]
}

// scopeOf is equal for two resources that are known to be in the same AWS account and region.
func scopeOf(r model.Resource) string {
	return string(r.Goal.Provider.URN) + " " + r.Inputs().Get("region").Text()
}

// mayGrow goes by the state alone. It is false for a list that swaps one rule for another, which so needs no call to AWS.
func mayGrow(step *model.TallyStep) bool {
	if len(step.Sends) == 0 {
		return false
	}
	for _, item := range step.Sends {
		if item.SizedBy != "" {
			return true
		}
	}
	c := newCounter(&model.Tally{Before: step.Had})
	return c.changeBy(step, step.RemovesFirst == plan.Yes) > 0
}

// tally returns nil if the place needs no check. growers are the steps, among those just recorded, that may raise the count.
func (l *Ledger) tally(stack model.Stack, where growth, growers []*model.TallyStep) *model.Tally {
	t := &model.Tally{Limit: where.limit, Newest: growers[len(growers)-1], Parent: where.newParent, Sizes: map[string]int{}}
	isNew := where.newParent.Exists() || strings.HasPrefix(where.name, "urn:")
	if !isNew {
		t.ID, t.Parent = where.name, l.parentInState(stack, where, t.Newest)
	}
	for _, step := range where.steps {
		t.Steps = append(t.Steps, asSeenFrom(stack, t, where.scope, step))
		if !isNew {
			t.Before = append(t.Before, step.Had...)
		}
	}
	if t.Limit.PerRegion && !isReplacingOrTooMany(t) {
		return nil
	}
	// What AWS has now does not matter to a step that first removes it all.
	keepsOthers := func(step *model.TallyStep) bool { return !step.RemovesOthers || step.RemovesFirst != plan.Yes }
	t.NeedsListing = !isNew && t.Limit.Listing != "" && slices.ContainsFunc(growers, keepsOthers)

	// An update asks AWS for the items of a parent once, and again only for a step that may exceed the limit.
	// It asks for those of a region each time, because only AWS knows the ids of what the earlier steps have created.
	if !t.NeedsListing || t.Limit.PerRegion {
		return t
	}
	if last := where.latest[where.scope]; last != nil {
		t.Before, t.NotListed, t.Sizes, t.Quota = last.Before, last.NotListed, last.Sizes, last.Quota
		t.NeedsListing = !t.NotListed && peakCount(stack, t, false).total > cmp.Or(t.Quota, t.Limit.Threshold())
	}
	where.latest[where.scope] = t
	return t
}

// asSeenFrom returns a step without the items that must not count in a tally.
func asSeenFrom(stack model.Stack, t *model.Tally, scope string, step *model.TallyStep) *model.TallyStep {
	if len(step.Sends) == 0 || step == t.Newest {
		return step
	}
	// A resource of another provider may be in another account, where a role can have the same name.
	isElsewhere := scopeOf(step.Resource) != scope
	// An earlier step of an update may have finished. AWS then lists its VPC under an id that the pack cannot match.
	mayBeListed := stack.Mode == plan.Updating && step.Sends[0].Key == string(step.URN) && (t.ID != "" || t.Limit.PerRegion)
	if !isElsewhere && !mayBeListed {
		return step
	}
	without := *step
	without.Sends = nil
	return &without
}

// isReplacingOrTooMany spares a plain create of a VPC the calls to AWS. It reports whether the update also deletes one,
// as in a replacement or a rename, or creates more than the default allows.
func isReplacingOrTooMany(t *model.Tally) bool {
	created := 0
	for _, step := range t.Steps {
		created += len(step.Sends)
		if len(step.Had) > 0 && step.Resource.Removes() {
			return true
		}
	}
	return created > t.Limit.Threshold()
}

// parentInState returns the zero Resource for a parent outside the stack.
func (l *Ledger) parentInState(stack model.Stack, where growth, newest *model.TallyStep) model.Resource {
	if where.limit.PerRegion {
		return model.Resource{}
	}
	if newest.Owned() && newest.Old.ID == where.name {
		return newest.Resource
	}
	if l.byID == nil {
		l.byID = map[string][]*plan.Change{}
		for _, change := range stack.Changes {
			if change.Owned() {
				l.byID[change.Old.ID] = append(l.byID[change.Old.ID], change)
			}
		}
	}
	for _, change := range l.byID[where.name] {
		if slices.Contains(where.limit.ParentTokens, change.Type) {
			return stack.Of(change)
		}
	}
	return model.Resource{}
}
