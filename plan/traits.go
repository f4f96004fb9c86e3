package plan

import (
	"slices"
	"strings"

	"replaceguard/internal/props"
)

// Catalog says how the provider treats a resource type, or returns nil for a type that is not known.
type Catalog func(typ string) *Traits

// Traits describes when and how the provider replaces one type of resource.
type Traits struct {
	Replacing []Property
	// InPlace lists properties known never to replace. A change to one in neither list has an unknown effect.
	InPlace []string
	// Named is set when the provider generates `name` and deletes first if the program chose it instead.
	Named             bool
	AlwaysDeleteFirst bool
}

// Property is an input whose change replaces the resource.
type Property struct {
	Name string
	// Default is the value of an omitted input. Without one, leaving the input out changes nothing.
	Default string
	// IDOf is the type whose id the property holds.
	IDOf     string
	FoldCase bool
	// OnlyWhenKnown is set when the provider sees no replacement while the value is unknown.
	OnlyWhenKnown bool
	// Ignored reports a difference that the provider does not act on.
	Ignored func(old *Record, inputs props.Value) bool
}

func (t *Traits) replacing(name string) (Property, bool) {
	i := slices.IndexFunc(t.Replacing, func(p Property) bool { return p.Name == name })
	if i < 0 {
		return Property{}, false
	}
	return t.Replacing[i], true
}

// nameProperty returns the input that the provider generates.
func (t *Traits) nameProperty() string {
	if i := slices.IndexFunc(t.Replacing, func(p Property) bool { return p.Default == props.Generated }); i >= 0 {
		return t.Replacing[i].Name
	}
	return "name"
}

type difference int

const (
	same difference = iota
	changed
	// pending: the new value is unknown until the update.
	pending
	// hidden: the old value is ciphertext or was never recorded.
	hidden
)

func (p Property) compare(old *Record, inputs props.Value) difference {
	value := inputs.Get(p.Name)
	if value.Absent() && p.Default != "" && p.Default != props.Generated {
		value = props.String(p.Default)
	}
	input, output := old.Inputs().Get(p.Name), old.Outputs().Get(p.Name)
	switch {
	case value.Absent(), p.Ignored != nil && p.Ignored(old, inputs):
		return same
	case value.Has(props.Value.Unknown):
		return pending
	case input.Has(props.Value.Sealed), output.Has(props.Value.Sealed):
		return hidden
	case p.equal(value, input) && !input.Absent(), p.equal(value, output):
		return same
	case input.Absent() && output.Absent():
		return hidden
	}
	return changed
}

// equal compares as sets, which is what every list among the replacing properties is.
func (p Property) equal(a, b props.Value) bool {
	return slices.EqualFunc(a.Texts(), b.Texts(), func(x, y string) bool {
		return x == y || p.FoldCase && strings.EqualFold(x, y)
	})
}

// Differing names the replacing properties in which inputs are not known to match a record.
func (t *Traits) Differing(old *Record, inputs props.Value) []string {
	var names []string
	for _, property := range t.Replacing {
		if property.compare(old, inputs) != same {
			names = append(names, property.Name)
		}
	}
	return names
}

// changesUnlisted reports a changed input of which the traits do not say whether it replaces.
func (t *Traits) changesUnlisted(old *Record, inputs props.Value) bool {
	return slices.ContainsFunc(append(inputs.Keys(), old.Inputs().Keys()...), func(key string) bool {
		_, replaces := t.replacing(key)
		listed := strings.HasPrefix(key, "__") || slices.Contains(t.InPlace, key) || replaces && !inputs.Get(key).Absent()
		return !listed && !inputs.Get(key).Equal(old.Inputs().Get(key))
	})
}

// Covers reports whether a list of property paths, as in ignoreChanges, touches a top-level property.
func Covers(paths []string, property string) bool {
	return slices.ContainsFunc(paths, func(path string) bool {
		path = strings.TrimPrefix(path, `["`)
		if end := strings.IndexAny(path, `.["`); end > 0 {
			path = path[:end]
		}
		return path == property || path == "*" || path == "[*]"
	})
}
