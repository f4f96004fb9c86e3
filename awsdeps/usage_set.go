package awsdeps

import (
	"cmp"
	"slices"
	"sync"

	"replaceguard/internal/parallel"
)

// usageSet collects the results of concurrent lookups for a set of resources.
type usageSet struct {
	mu     sync.Mutex
	usages map[string]*Usage
	hints  map[string]Hint
	index  map[[3]string]int
}

func newUsageSet(hints map[string]Hint) *usageSet {
	f := &usageSet{usages: map[string]*Usage{}, hints: hints, index: map[[3]string]int{}}
	for id := range hints {
		f.usages[id] = &Usage{}
	}
	return f
}

// addHolder records a holder of id, merging it with an earlier sighting. Other ids than those asked for are ignored.
func (f *usageSet) addHolder(id string, holder Holder) {
	f.mu.Lock()
	defer f.mu.Unlock()
	usage := f.usages[id]
	if usage == nil {
		return
	}
	key := [3]string{id, string(holder.Type) + holder.ID, holder.Detail}
	i, seen := f.index[key]
	if !seen {
		holder.Keys, holder.Interfaces = slices.Clone(holder.Keys), slices.Clone(holder.Interfaces)
		holder.Instances = slices.Clone(holder.Instances)
		f.index[key], usage.Holders = len(usage.Holders), append(usage.Holders, holder)
		return
	}
	known := &usage.Holders[i]
	known.Interfaces = append(known.Interfaces, holder.Interfaces...)
	known.Instances = append(known.Instances, holder.Instances...)
	if holder.Grip < known.Grip {
		known.Grip, known.Note = holder.Grip, holder.Note
	}
}

// addGap records, unless err is nil, that something could not be looked up for the given ids.
func (f *usageSet) addGap(ids []string, effect Effect, err error) {
	if err == nil {
		return
	}
	gaps := []Gap{{Effect: effect, Cause: Explain(err), NeedsNewerIAMPolicy: IsUngranted(err)}}
	for _, id := range ids {
		f.copyGaps(id, gaps)
	}
}

func (f *usageSet) copyGaps(id string, gaps []Gap) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, gap := range gaps {
		if usage := f.usages[id]; usage != nil && !slices.Contains(usage.Gaps, gap) {
			usage.Gaps = append(usage.Gaps, gap)
		}
	}
}

// recordListing records which of the ids a census found, or that it failed.
func (f *usageSet) recordListing(ids []string, listed []Occupant, err error) {
	if err != nil {
		f.addGap(ids, HoldersUnseen, err)
		return
	}
	owners := map[string]string{}
	for _, occupant := range listed {
		owners[occupant.ID] = occupant.owner
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, id := range ids {
		usage := f.usages[id]
		usage.Owner, usage.Found = owners[id]
		usage.Missing = !usage.Found
	}
}

// recordOutcome records the end of the calls about one resource: that it exists, with its owner if known, that it is gone, or a failure.
func (f *usageSet) recordOutcome(id, owner string, err error) {
	switch {
	case err == nil:
		f.recordListing([]string{id}, []Occupant{{ID: id, owner: owner}}, nil)
	case isNotFound(err):
		f.recordListing([]string{id}, nil, nil)
	default:
		f.addGap([]string{id}, HoldersUnseen, err)
	}
}

// lookUpEach is the lookup of a kind that AWS describes only one at a time.
func (f *usageSet) lookUpEach(ids []string, owner string, ask func(id string) error) {
	parallel.Each(fanOut, ids, func(id string) { f.recordOutcome(id, owner, ask(id)) })
}

func (u *Usage) sort() {
	for i := range u.Holders {
		u.Holders[i].Interfaces = distinct(u.Holders[i].Interfaces)
		u.Holders[i].Instances = distinct(u.Holders[i].Instances)
	}
	slices.SortFunc(u.Holders, func(a, b Holder) int {
		return cmp.Or(cmp.Compare(a.Type, b.Type), cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID), cmp.Compare(a.Detail, b.Detail))
	})
	slices.SortFunc(u.Gaps, func(a, b Gap) int { return cmp.Or(cmp.Compare(a.Effect, b.Effect), cmp.Compare(a.Cause, b.Cause)) })
}

func distinct(texts []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(texts)))
}
