package sgrules

import (
	"slices"

	"replaceguard/internal/props"
)

// Edit replaces some entries of a list with one, or removes them if Entry is absent.
type Edit struct {
	Positions []int
	Entry     props.Value
}

// Edits returns the changes that make a list settle while allowing exactly the same traffic.
// Each troubled cluster becomes the single entry that AWS stores; every other entry is left alone.
func Edits(list, recorded props.Value, group Group) []Edit {
	var edits []Edit
	e := examine(list, recorded, group)
	for _, c := range e.clusters {
		if slices.ContainsFunc(e.problems(c), func(p Problem) bool { return p.Manual == Rewritable }) {
			edits = append(edits, Edit{c.positions(func(rule) bool { return true }), c.merged(e.group)})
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
			entries[position], dropped[position] = edit.Entry, i > 0 || edit.Entry.Absent()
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

// merged keeps the order in which sources were written and never sorts by value,
// so that a preview with unknown sources and the update give the same entry.
func (c cluster) merged(group Group) props.Value {
	if !slices.ContainsFunc(c, rule.hasSource) {
		return props.Value{}
	}
	secret := func(field string) bool {
		return slices.ContainsFunc(c, func(r rule) bool { return r.value.Get(field).Secret() })
	}
	k := c[0].key
	entry := c[0].value.
		With("protocol", props.String(k.protocol).SecretIf(secret("protocol"))).
		With("fromPort", props.Number(k.from).SecretIf(secret("fromPort"))).
		With("toPort", props.Number(k.to).SecretIf(secret("toPort")))
	if k.description != "" {
		entry = entry.With("description", props.String(k.description).SecretIf(secret("description")))
	}
	for _, field := range sourceFields {
		if sources := c.union(field, group); len(sources) > 0 {
			entry = entry.With(field, entry.WithItems(sources))
		} else {
			entry = entry.With(field, props.Value{})
		}
	}
	if c.repeats(group)[selfSource] > 0 {
		entry = entry.With("self", props.Bool(true).SecretIf(secret("self") || c.hidesOwnID(group)))
	}
	if defaults := entry.Get(props.DefaultsKey); defaults.IsList() && entry.Get("self").True() {
		entry = entry.With(props.DefaultsKey, defaults.WithItems(slices.DeleteFunc(defaults.Items(), func(v props.Value) bool { return v.Text() == "self" })))
	}
	return entry
}

func (c cluster) hidesOwnID(group Group) bool {
	return slices.ContainsFunc(c, func(r rule) bool {
		return r.value.Get(groupsField).Has(func(source props.Value) bool { return source.Secret() && group.normal(source.Text()) == selfSource })
	})
}

func (c cluster) union(field string, group Group) []props.Value {
	var sources []props.Value
	positions := map[string]int{}
	for _, r := range c {
		for _, source := range r.value.Get(field).Items() {
			text := group.normal(source.Text())
			switch earlier, seen := positions[text]; {
			case source.Unknown():
				sources = append(sources, source)
			case seen:
				sources[earlier] = sources[earlier].SecretIf(source.Secret())
			case text != selfSource:
				positions[text], sources = len(sources), append(sources, props.String(text).SecretIf(source.Secret()))
			}
		}
	}
	return sources
}
