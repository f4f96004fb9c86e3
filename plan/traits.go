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
	// Replacing lists the inputs whose change replaces the resource.
	Replacing []Property
	// InPlace lists the inputs that are known never to replace it. An input in neither list has an unknown effect.
	InPlace []string
	// Named is set when the provider can generate the resource's name, and replaces delete-first if the program chose
	// the name instead.
	Named bool
	// AlwaysDeleteFirst is set when the provider asks for delete-first whatever the name is.
	AlwaysDeleteFirst bool
}

// Property is an input whose change replaces the resource.
type Property struct {
	Name string
	// Default is the value that the provider uses when the input is omitted, or props.Generated for a name that the
	// provider generates. If Default is empty, omitting the input changes nothing.
	Default string
	// IDOf is the type of the resource whose id the property holds, such as the VPC's type for `vpcId`.
	IDOf string
	// FoldCase is set when a change of case alone does not replace the resource.
	FoldCase bool
	// OnlyWhenKnown is set when the provider sees no replacement while the value is unknown.
	OnlyWhenKnown bool
	// Ignored, if set, reports whether the provider accepts this particular change without a replacement.
	Ignored func(old *Record, inputs props.Value) bool
}

func (t *Traits) replacing(name string) (Property, bool) {
	i := slices.IndexFunc(t.Replacing, func(p Property) bool { return p.Name == name })
	if i < 0 {
		return Property{}, false
	}
	return t.Replacing[i], true
}

// nameProperty returns the input that holds the resource's name: `bucket` for an S3 bucket, but usually `name`.
func (t *Traits) nameProperty() string {
	i := slices.IndexFunc(t.Replacing, func(p Property) bool { return p.Default == props.Generated })
	if i < 0 {
		return "name"
	}
	return t.Replacing[i].Name
}

// difference says how the new value of a property compares with the state.
type difference int

const (
	same difference = iota
	changed
	// unknownYet means that the new value is unknown until the update.
	unknownYet
	// incomparable means that the old value is encrypted or was never recorded.
	incomparable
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
		return unknownYet
	case input.Has(props.Value.Sealed), output.Has(props.Value.Sealed):
		return incomparable
	case p.equal(value, input) && !input.Absent(), p.equal(value, output):
		return same
	case input.Absent() && output.Absent():
		return incomparable
	}
	return changed
}

// equal ignores order and repeats, because the provider treats every list among the replacing properties as a set.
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

// changesUnlisted reports whether an input has changed whose effect the traits do not describe. Omitting a replacing
// input counts too, because the traits may lack the default that the provider then uses.
func (t *Traits) changesUnlisted(old *Record, inputs props.Value) bool {
	return slices.ContainsFunc(append(inputs.Keys(), old.Inputs().Keys()...), func(key string) bool {
		if strings.HasPrefix(key, "__") || slices.Contains(t.InPlace, key) {
			return false
		}
		_, replaces := t.replacing(key)
		if replaces && !inputs.Get(key).Absent() {
			return false
		}
		return !inputs.Get(key).Equal(old.Inputs().Get(key))
	})
}

// Covers reports whether a list of property paths, as in `ignoreChanges`, names a top-level property or a part of it.
// The path `ingress[0].description` covers "ingress", for example.
func Covers(paths []string, property string) bool {
	return slices.ContainsFunc(paths, func(path string) bool {
		path = strings.TrimPrefix(path, `["`)
		if end := strings.IndexAny(path, `.["`); end > 0 {
			path = path[:end]
		}
		return path == property || path == "*" || path == "[*]"
	})
}
