package sgrules

import (
	"slices"

	"replaceguard/internal/props"
)

// Edit replaces the entries at Positions with the single Entry, or removes them if Entry is absent.
type Edit struct {
	Positions []int
	Entry     props.Value
}

// Edits returns the changes that make a list settle while allowing exactly the same traffic.
// An entry with a problem is merged with the entries of the same protocol, ports and description, into the single
// entry that the provider reads back. Every other entry is left alone.
func Edits(list, recorded props.Value, group Group) []Edit {
	isRewritable := func(p Problem) bool { return p.Manual == Rewritable }
	everyEntry := func(inlineRule) bool { return true }
	var edits []Edit
	e := newExamination(list, recorded, group)
	for _, set := range e.sets {
		if slices.ContainsFunc(e.problems(set), isRewritable) {
			edits = append(edits, Edit{Positions: set.positions(everyEntry), Entry: set.merged(e.group)})
		}
	}
	return edits
}

// Apply returns the list with the edits made.
func Apply(list props.Value, edits []Edit) props.Value {
	entries := list.Items()
	dropped := map[int]bool{}
	for _, edit := range edits {
		for i, position := range edit.Positions {
			// The new entry takes the position of the first entry that it replaces.
			entries[position] = edit.Entry
			dropped[position] = i > 0 || edit.Entry.Absent()
		}
	}
	var kept []props.Value
	for position, entry := range entries {
		if !dropped[position] {
			kept = append(kept, entry)
		}
	}
	return list.WithItems(kept)
}

// merged returns one entry with all the sources of the set, or an absent value if the set has no source. A part that
// was a secret in any entry stays a secret. The sources keep the order in which they were written. Sorting them would
// give one entry in the preview, where some sources are unknown, and another entry in the update.
func (s mergeSet) merged(group Group) props.Value {
	if !slices.ContainsFunc(s, inlineRule.hasSource) {
		return props.Value{}
	}
	isSecret := func(field string) bool {
		return slices.ContainsFunc(s, func(r inlineRule) bool { return r.value.Get(field).Secret() })
	}
	key := s[0].key
	entry := s[0].value.
		With("protocol", props.String(key.protocol).SecretIf(isSecret("protocol"))).
		With("fromPort", props.Number(key.from).SecretIf(isSecret("fromPort"))).
		With("toPort", props.Number(key.to).SecretIf(isSecret("toPort")))
	if key.description != "" {
		entry = entry.With("description", props.String(key.description).SecretIf(isSecret("description")))
	}
	for _, field := range sourceFields {
		sources := s.union(field, group)
		if len(sources) > 0 {
			entry = entry.With(field, entry.WithItems(sources))
		} else {
			entry = entry.With(field, props.Value{})
		}
	}
	if s.sourceCounts(group)[selfSource] > 0 {
		entry = entry.With("self", props.Bool(true).SecretIf(isSecret("self") || s.hasSecretOwnID(group)))
	}
	// The provider's default for `self` is false, so `self: true` must not be listed among the defaults.
	defaults := entry.Get(props.DefaultsKey)
	if defaults.IsList() && entry.Get("self").True() {
		withoutSelf := slices.DeleteFunc(defaults.Items(), func(v props.Value) bool { return v.Text() == "self" })
		entry = entry.With(props.DefaultsKey, defaults.WithItems(withoutSelf))
	}
	return entry
}

func (s mergeSet) hasSecretOwnID(group Group) bool {
	isSecretOwnID := func(source props.Value) bool {
		return source.Secret() && group.storedForm(source.Text()) == selfSource
	}
	return slices.ContainsFunc(s, func(r inlineRule) bool { return r.value.Get(groupsField).Has(isSecretOwnID) })
}

// union returns the sources that the entries have in one field, in their stored form and without repeats. It leaves out
// the group's own id, which becomes `self`.
func (s mergeSet) union(field string, group Group) []props.Value {
	var sources []props.Value
	positions := map[string]int{}
	for _, r := range s {
		for _, source := range r.value.Get(field).Items() {
			text := group.storedForm(source.Text())
			earlier, seen := positions[text]
			switch {
			case source.Unknown():
				sources = append(sources, source)
			case seen:
				sources[earlier] = sources[earlier].SecretIf(source.Secret())
			case text != selfSource:
				positions[text] = len(sources)
				sources = append(sources, props.String(text).SecretIf(source.Secret()))
			}
		}
	}
	return sources
}
