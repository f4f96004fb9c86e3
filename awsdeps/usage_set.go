package awsdeps

import (
	"cmp"
	"slices"
	"sync"

	"replaceguard/internal/parallel"
)

// usageSet is where a lookup records what it finds: one Usage for each id that was asked about. Its methods are safe
// for concurrent use.
//
// The fields are behind a pointer because the type appears in the signature of Lookup, and was released as a
// comparable type. A struct with a map in it is not comparable.
type usageSet struct{ *usageSetFields }

type usageSetFields struct {
	mu     sync.Mutex
	usages map[string]*Usage
	hints  map[string]Hint
	// positions has the index of each recorded holder in its Usage.Holders.
	positions map[holderKey]int
}

// holderKey is equal for two reports of the same holder of the same resource.
type holderKey struct {
	resource   string
	holderType HolderType
	id, detail string
}

func newUsageSet(hints map[string]Hint) *usageSet {
	f := &usageSet{&usageSetFields{usages: map[string]*Usage{}, hints: hints, positions: map[holderKey]int{}}}
	for id := range hints {
		f.usages[id] = &Usage{}
	}
	return f
}

// addHolder records a holder of the resource id. A holder that is reported twice, as a service is for each of its
// tasks, is merged and keeps the firmer grip. An id that was not asked about is ignored, so a lookup can report
// everything that a listing of the region shows.
func (f *usageSet) addHolder(id string, holder Holder) {
	f.mu.Lock()
	defer f.mu.Unlock()
	usage := f.usages[id]
	if usage == nil {
		return
	}
	key := holderKey{id, holder.Type, holder.ID, holder.Detail}
	i, seen := f.positions[key]
	if !seen {
		holder.Keys = slices.Clone(holder.Keys)
		holder.Interfaces = slices.Clone(holder.Interfaces)
		holder.Instances = slices.Clone(holder.Instances)
		f.positions[key] = len(usage.Holders)
		usage.Holders = append(usage.Holders, holder)
		return
	}
	known := &usage.Holders[i]
	known.Interfaces = append(known.Interfaces, holder.Interfaces...)
	known.Instances = append(known.Instances, holder.Instances...)
	if holder.Grip < known.Grip {
		known.Grip, known.Note = holder.Grip, holder.Note
	}
}

// addGap records that something could not be looked up for the given ids. It does nothing if err is nil.
func (f *usageSet) addGap(ids []string, effect Effect, err error) {
	if err == nil {
		return
	}
	gaps := []Gap{{Effect: effect, Cause: Explain(err), NeedsNewerIAMPolicy: needsNewerIAMPolicy(err)}}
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

// recordListing marks each id as found or missing, by whether it is listed. If the listing failed, it adds a gap
// instead.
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

func (f *usageSet) recordMissing(id string) { f.recordListing([]string{id}, nil, nil) }

// recordOutcome records how the calls about one resource ended. No error means that the resource exists, a "not
// found" error means that it is missing, and any other error is a gap. The owner may be empty.
func (f *usageSet) recordOutcome(id, owner string, err error) {
	switch {
	case err == nil:
		f.recordListing([]string{id}, []Occupant{{ID: id, owner: owner}}, nil)
	case isNotFound(err):
		f.recordMissing(id)
	default:
		f.addGap([]string{id}, HoldersUnseen, err)
	}
}

// lookUpEach calls ask for each id and records the outcome. It serves the kinds for which AWS has no batch call.
func (f *usageSet) lookUpEach(ids []string, owner string, ask func(id string) error) {
	parallel.Each(fanOut, ids, func(id string) { f.recordOutcome(id, owner, ask(id)) })
}

func (u *Usage) sort() {
	for i := range u.Holders {
		u.Holders[i].Interfaces = distinct(u.Holders[i].Interfaces)
		u.Holders[i].Instances = distinct(u.Holders[i].Instances)
	}
	slices.SortFunc(u.Holders, func(a, b Holder) int {
		return cmp.Or(
			cmp.Compare(a.Type, b.Type),
			cmp.Compare(a.Name, b.Name),
			cmp.Compare(a.ID, b.ID),
			cmp.Compare(a.Detail, b.Detail),
		)
	})
	slices.SortFunc(u.Gaps, func(a, b Gap) int {
		return cmp.Or(cmp.Compare(a.Effect, b.Effect), cmp.Compare(a.Cause, b.Cause))
	})
}

// distinct returns a sorted copy without duplicates.
func distinct(texts []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(texts)))
}
