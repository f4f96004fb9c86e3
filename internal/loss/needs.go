package loss

import (
	"slices"

	"replaceguard/internal/model"
	"replaceguard/plan"
)

// Needs finds what the update deletes although kept data needs it. A retained bucket cannot be read without its KMS key,
// and may be exposed without its public access block.
type Needs struct {
	stack model.Stack
	// settings has the resources that configure a data store, by the id or ARN that they give for it.
	settings map[string][]model.Resource
	// deletedKeys has each key that the update deletes, by its URN, id and ARN and by the names of its aliases.
	deletedKeys map[string]model.Stored
	// users has the data stores that each of those keys encrypts.
	users map[*plan.Change][]model.Stored
	// dependents is nil until UnwrittenItemsOf needs it.
	dependents map[plan.URN][]*plan.Change
}

// Need is a resource that the update deletes although a data store needs it.
type Need struct {
	model.Resource
	// Noun is such as "KMS key" or "public access block".
	Noun string
	// IsKey is set for a key. Any other need is a guard against public access.
	IsKey bool
}

// FindNeeds indexes a stack.
func FindNeeds(stack model.Stack) *Needs {
	n := &Needs{
		stack: stack, settings: map[string][]model.Resource{},
		deletedKeys: map[string]model.Stored{}, users: map[*plan.Change][]model.Stored{},
	}
	var stores []model.Stored
	for _, change := range stack.Changes {
		if !change.Owned() {
			continue
		}
		if setting := stack.Catalog.DataSetting(change.Type); setting.Store != nil {
			of := change.Old.Property(setting.Of).Text()
			n.settings[of] = append(n.settings[of], stack.Of(change))
		}
		if stack.Catalog.DataStore(change.Type) != nil {
			stores = append(stores, stack.StoredOf(change))
		}
	}
	for _, s := range stores {
		if s.Store.IsKey && leavesState(stack, s.Resource) && !s.IsRetained() {
			n.addDeletedKey(s)
		}
	}
	for _, s := range stores {
		for _, key := range n.deletedKeysOf(s) {
			n.users[key.Change] = append(n.users[key.Change], s)
		}
	}
	return n
}

func (n *Needs) addDeletedKey(key model.Stored) {
	names := []string{key.Old.ID, key.Old.Property("arn").Text()}
	// The replacement of a key whose delete is pending has the same URN, and is not deleted.
	if !key.Old.PendingDelete {
		names = append(names, string(key.Old.URN))
	}
	for _, alias := range n.settingsOf(key) {
		names = append(names, alias.Old.ID, alias.Old.Property("arn").Text())
	}
	for _, name := range names {
		if name != "" {
			n.deletedKeys[name] = key
		}
	}
}

func (n *Needs) settingsOf(s model.Stored) (settings []model.Resource) {
	for _, name := range slices.Compact([]string{s.Old.ID, s.Old.Property("arn").Text()}) {
		for _, setting := range n.settings[name] {
			// Resources of two types can have the same id, as a bucket and a table do when they have one name.
			if name != "" && n.stack.Catalog.DataSetting(setting.Type).Store.Noun == s.Store.Noun {
				settings = append(settings, setting)
			}
		}
	}
	return settings
}

// deletedKeysOf returns the deleted keys that a data store names, in its own properties or in those of its settings.
// A value can be encrypted, so the recorded dependencies of the properties count too.
func (n *Needs) deletedKeysOf(s model.Stored) (keys []model.Stored) {
	if len(n.deletedKeys) == 0 || s.Store.IsKey {
		return nil
	}
	for _, r := range append(n.settingsOf(s), s.Resource) {
		names := slices.Concat(r.Old.Inputs().Texts(), r.Old.Outputs().Texts())
		for property, urns := range r.Old.PropertyDependencies {
			for _, urn := range urns {
				if r.Old.Inputs().Get(property).Secret() {
					names = append(names, string(urn))
				}
			}
		}
		slices.Sort(names)
		for _, name := range names {
			if key, isDeleted := n.deletedKeys[name]; isDeleted && !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// encryptedBy returns the data stores that a key encrypts, if they stay in AWS or leave a copy there.
func (n *Needs) encryptedBy(key *plan.Change) []model.Stored {
	return slices.DeleteFunc(slices.Clone(n.users[key]), func(s model.Stored) bool {
		leavesNoCopy := len(copiesLeft(s.Store, s.Old.Property, plan.No)) == len(s.Store.Copies)
		return leavesState(n.stack, s.Resource) && !s.IsRetained() && leavesNoCopy
	})
}

// OfCopy returns what a snapshot or a backup of the resource would need.
func (n *Needs) OfCopy(s model.Stored) (needs []Need) {
	for _, key := range n.deletedKeysOf(s) {
		needs = append(needs, Need{key.Resource, key.Store.Noun, true})
	}
	return needs
}

// OfRetained returns what the resource would need if it stayed in AWS.
func (n *Needs) OfRetained(s model.Stored) []Need {
	needs := n.OfCopy(s)
	for _, r := range n.settingsOf(s) {
		setting := n.stack.Catalog.DataSetting(r.Type)
		stays := n.stack.LeavesInPlace(r) || r.Old.Property(setting.SkipDelete).True()
		if setting.Guard != "" && leavesState(n.stack, r) && !stays {
			needs = append(needs, Need{Resource: r, Noun: setting.Guard})
		}
	}
	return needs
}

// UnwrittenItemsOf returns the resources that declare an item of a data store but leave its contents to others, such
// as an S3 object with `content` in its `ignoreChanges`. To delete such a resource loses data even if the bucket stays.
func (n *Needs) UnwrittenItemsOf(s model.Stored) (items []model.Resource) {
	if n.dependents == nil {
		n.dependents = map[plan.URN][]*plan.Change{}
		for _, change := range n.stack.Changes {
			if change.Owned() && len(change.Old.IgnoreChanges) > 0 {
				for _, urn := range change.Old.Dependencies {
					n.dependents[urn] = append(n.dependents[urn], change)
				}
			}
		}
	}
	for _, change := range n.dependents[s.URN] {
		if keysOf := s.Store.DeclaredBy[change.Type]; keysOf != nil && len(keysOf(change.Old)) == 0 {
			items = append(items, n.stack.Of(change))
		}
	}
	return items
}

// Retained returns the data stores among the subjects that leave the state and stay in AWS.
func Retained(stack model.Stack, subjects []model.Resource) (retained []model.Stored) {
	for _, subject := range subjects {
		if s := stack.StoredOf(subject.Change); s.Store != nil && leavesState(stack, subject) && s.IsRetained() {
			retained = append(retained, s)
		}
	}
	return retained
}
