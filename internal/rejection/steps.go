package rejection

import (
	"slices"

	"replaceguard/internal/conflict"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// stepReader works out what one resource does to the count of one limit.
type stepReader struct {
	stack model.Stack
	model.Resource
	limit model.UsedLimit
	// isGiven is set once the program is seen to give one of the inputs that were read, and isSealed once the state is
	// seen to have one of them encrypted.
	isGiven, isSealed bool
}

func (s *stepReader) creates() bool { return s.stack.WillCreate(s.Resource) }

// isKept reports whether the resource stays in the program with the object that it has in AWS.
func (s *stepReader) isKept() bool { return s.Op == plan.Keep && s.Owned() && !s.creates() }

// before is the model.Properties of the state.
func (s *stepReader) before(name string) props.Value {
	if name == "id" {
		return props.String(s.Old.ID)
	}
	value := s.Old.Property(name)
	s.isSealed = s.isSealed || value.Has(props.Value.Sealed)
	return value
}

// after is the model.Properties of the resource once it is created or edited.
func (s *stepReader) after(name string) props.Value {
	input := s.Inputs().Get(name)
	isIgnored := s.Old != nil && s.Goal != nil && plan.Covers(s.Goal.IgnoreChanges, name)
	switch {
	case s.isKept() && s.leavesAlone(name, isIgnored):
		return s.before(name)
	case isIgnored && !s.isKept():
		// The engine shows the pack the old value, but creates the replacement with the program's value.
		return props.UnknownValue()
	}
	s.isGiven = true
	return input
}

// leavesAlone reports whether an edit in place keeps a property as the state has it. isIgnored says whether
// `ignoreChanges` covers the input, or a part of it.
func (s *stepReader) leavesAlone(name string, isIgnored bool) bool {
	input, old := s.Inputs().Get(name), s.Old.Inputs().Get(name)
	if input.Absent() {
		// A role that stops setting `managedPolicyArns` keeps its policies.
		return old.Absent() || s.limit.Owns == model.RecordedItems
	}
	return s.Goal == nil || isIgnored && (input.Equal(old) || old.Has(props.Value.Sealed))
}

// step returns what the resource does in one parent. wasThere and isThere say whether the resource belongs to that parent
// before and after the update.
func (s stepReader) step(wasThere, isThere bool) *model.TallyStep {
	step := &model.TallyStep{Resource: s.Resource}
	var had, has []model.Use
	if wasThere && s.limit.Uses != nil {
		had = s.withKeys(s.limit.Uses(s.before), s.Old.ID)
	}
	if isThere && s.limit.Uses != nil {
		has = s.withKeys(s.limit.Uses(s.after), s.ownKey())
	}
	step.RemovesFirst, step.RemovesAtEnd = s.orderOfRemoval(wasThere)
	step.IsUnreadable = s.isSealed && !step.RemovesAtEnd
	ownsOthers := s.limit.Owns == model.AllItems || s.limit.Owns == model.RecordedItems && s.stack.Flags.Refreshes() != plan.No
	step.RemovesOthers = isThere && s.isGiven && ownsOthers

	old, kept := map[string]model.Use{}, map[string]bool{}
	for _, use := range had {
		old[use.Key] = use
		step.Had = append(step.Had, use.Item)
	}
	for _, use := range has {
		kept[use.Key] = s.isKept()
		step.Has = append(step.Has, use.Item)
		if s.sends(use, old[use.Key]) {
			step.Sends = append(step.Sends, use.Item)
		}
	}
	for _, use := range had {
		if !kept[use.Key] && (s.isKept() || !s.stack.LeavesInPlace(s.Resource)) {
			step.Removes = append(step.Removes, use.Key)
		}
	}
	return step
}

// ownKey stands for the resource itself as an item. A resource that is yet to be created has only its URN.
func (s *stepReader) ownKey() string {
	if s.isKept() {
		return s.Old.ID
	}
	return string(s.URN)
}

// sends reports whether the provider writes an item to AWS. old is the state's item of the same key, or the zero value.
func (s *stepReader) sends(use, old model.Use) bool {
	switch {
	case use.Size == 0 && use.SizedBy == "":
		return false
	case !s.isKept():
		return true
	case s.isSealed:
		// The pack cannot see whether an encrypted value has changed, unless the new one is more than AWS could have stored.
		return s.limit.Quota == nil && use.Size > s.limit.Default
	}
	return use.Item != old.Item && (use.Digest == "" || use.Digest != old.Digest)
}

func (s *stepReader) orderOfRemoval(wasThere bool) (removesFirst plan.Answer, removesAtEnd bool) {
	switch {
	case s.limit.AddsFirst:
		return plan.No, false
	case s.isKept(), !wasThere:
		return plan.Yes, false
	}
	removesFirst = conflict.DeletesFirst(s.stack, s.Resource)
	return removesFirst, removesFirst == plan.No
}

// withKeys fills in the key of the resource itself, and makes up keys for the items whose own are unknown. Such an item
// counts only if its input comes from a resource that the update creates. Otherwise it may turn out to be an item that
// the parent has already.
func (s *stepReader) withKeys(uses []model.Use, ownKey string) (keyed []model.Use) {
	repeats := map[string]int{}
	for _, use := range uses {
		if use.Awaits != "" {
			sources := s.createdSources(use.Awaits)
			if len(sources) == 0 {
				continue
			}
			// Each new source can supply one new item. Two attachments of one new policy so get the same key, and the
			// ARNs of two new policies in one list get different keys.
			source := sources[repeats[use.Key]%len(sources)]
			repeats[use.Key]++
			use.Key += " " + source
		}
		if use.Key == "" {
			use.Key = ownKey
		}
		keyed = append(keyed, use)
	}
	return keyed
}

// createdSources returns the URNs of the resources that an input comes from and that the update is certain to create.
func (s *stepReader) createdSources(input string) (urns []string) {
	if s.After == nil {
		return nil
	}
	// A list that takes an ARN from a new attachment only repeats that attachment's item.
	addsItems := func(used model.UsedLimit) bool { return used.Limit == s.limit.Limit && used.Parent != "" }
	isCreated := func(source *plan.Change) bool {
		return source.Creates() && source.Doubt == "" && !slices.ContainsFunc(s.stack.Catalog.LimitsOf(source.Type), addsItems)
	}
	for _, source := range s.stack.FindAll(s.After.PropertyDependencies[input], isCreated) {
		urns = append(urns, string(source.URN))
	}
	return slices.Sorted(slices.Values(urns))
}

// oldParents returns the names of the parents that the resource has in the state.
func (s *stepReader) oldParents() []string {
	switch {
	case !s.Owned():
		return nil
	case s.limit.PerRegion:
		return []string{""}
	case s.limit.Parent == "" && s.isKept():
		return []string{s.Old.ID}
	case s.limit.Parent == "":
		// The items of a role that is deleted go with it, and make no room anywhere.
		return nil
	case s.Old.Property(s.limit.Parent).Has(props.Value.Sealed):
		return s.newParents()
	}
	return s.Old.Property(s.limit.Parent).Texts()
}

// newParents returns the names of the parents that the resource has after the update.
func (s stepReader) newParents() []string {
	switch {
	case !s.isKept() && !s.creates():
		return nil
	case s.limit.PerRegion:
		return []string{""}
	case s.limit.Parent == "":
		return []string{s.nameOfParent(s.Resource)}
	}
	parents := s.after(s.limit.Parent)
	if !parents.Unknown() {
		return parents.Texts()
	}
	if source := s.stack.SoleSource(s.Resource, s.limit.Parent, s.limit.ParentTokens...); source.Exists() && source.Creates() {
		return []string{s.nameOfParent(source)}
	}
	// The parent could be any, so the resource is counted by itself.
	return []string{string(s.URN)}
}

// nameOfParent returns the text by which other resources name a parent, or its URN if that is not known yet.
func (s *stepReader) nameOfParent(parent model.Resource) string {
	if parent.Owned() && !s.stack.WillCreate(parent) {
		return parent.Old.ID
	}
	if name := parent.Planned(s.limit.ParentName).Text(); name != "" {
		return name
	}
	return string(parent.URN)
}
