package survey

import (
	"slices"
	"sync"

	"replaceguard/internal/model"
	"replaceguard/plan"
)

// keyIndex finds the resources of the state by their unique keys. It reads the keys of a type only when it is asked about
// that type. Its users hold mu, because two facts can use it at the same time.
type keyIndex struct {
	model.Stack
	mu      sync.Mutex
	readers map[*model.UniqueKey]model.KeyReader
	owners  map[*model.UniqueKey]*keyOwners
}

// keyOwners has the resources of the state that can have one UniqueKey.
type keyOwners struct {
	byKey *model.KeyTable[*ownedKey]
	byID  map[string][]model.Resource
	// mayHaveMore are those whose keys the state does not show in full, as when they are encrypted.
	mayHaveMore []model.Resource
}

type ownedKey struct {
	owner model.Resource
	key   model.Key
}

// lockKeys returns the index for the run's plan, and a function that unlocks it.
func (r *Run) lockKeys() (*keyIndex, func()) {
	s := r.surveyor
	s.mu.Lock()
	if s.keys == nil || s.keys.Plan != r.Plan {
		s.keys = &keyIndex{Stack: r.Stack, readers: map[*model.UniqueKey]model.KeyReader{}, owners: map[*model.UniqueKey]*keyOwners{}}
	}
	keys := s.keys
	s.mu.Unlock()
	keys.mu.Lock()
	return keys, keys.mu.Unlock
}

func (x *keyIndex) reader(unique *model.UniqueKey) model.KeyReader {
	if x.readers[unique] == nil {
		x.readers[unique] = unique.Reader(x.Stack)
	}
	return x.readers[unique]
}

func (x *keyIndex) ownersOf(unique *model.UniqueKey) *keyOwners {
	if known := x.owners[unique]; known != nil {
		return known
	}
	owners := &keyOwners{byKey: model.NewKeyTable[*ownedKey](unique), byID: map[string][]model.Resource{}}
	for _, change := range x.Changes {
		if !slices.Contains(unique.Tokens, change.Type) || !change.Owned() || x.RefreshFoundGone(change) {
			continue
		}
		owner := x.Of(change)
		owners.byID[change.Old.ID] = append(owners.byID[change.Old.ID], owner)
		keys, mayHaveMore := x.reader(unique).InState(owner)
		for _, key := range keys {
			owners.byKey.Add(key.Parts, &ownedKey{owner, key})
		}
		if mayHaveMore {
			owners.mayHaveMore = append(owners.mayHaveMore, owner)
		}
	}
	x.owners[unique] = owners
	return owners
}

// ownedBy completes what is known of an object once its owner is.
func (x *keyIndex) ownedBy(owner model.Resource, request *model.KeyRequest, existing model.Existing) model.Existing {
	existing.Owner = owner
	if existing.Overlaps && request.UniqueKey.List == nil {
		// A message shows the other key, which AWS gives in the clear even if the owner keeps it secret.
		keys, encrypted := x.reader(request.UniqueKey).InState(owner)
		existing.Secret = encrypted || slices.ContainsFunc(keys, func(key model.Key) bool { return key.Secret })
	}
	if owner.Op == plan.Keep && owner != request.Resource {
		existing.GivenUp = x.reader(request.UniqueKey).GivesUp(owner, existing.Parts)
	}
	return existing
}
