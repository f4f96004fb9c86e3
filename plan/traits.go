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
	// Default is the value that the provider uses when the input is omitted. It is props.Generated for a name that the
	// provider generates, and props.Empty if the provider uses "", false, 0 or an empty list. If Default is not set,
	// the provider keeps the value that AWS has, so neither omitting the input nor setting it to "" changes anything.
	Default string
	// IDOf is the type of the resource whose id the property holds, such as the VPC's type for `vpcId`.
	IDOf string
	// FoldCase is set when a change of case alone does not replace the resource.
	FoldCase bool
	// OnlyWhenKnown is set when the provider sees no replacement while the value is unknown.
	OnlyWhenKnown bool
	// Ignored, if set, reports whether the provider accepts this particular change without a replacement.
	Ignored func(old *Record, inputs props.Value) bool
	// Uncertain is set when only the provider can tell whether a change replaces the resource, as when it asks AWS
	// whether two instance types share an architecture. Such a change can explain a replacement, but never proves one.
	Uncertain bool
	// Fields lists the fields that replace the resource, if the input is an object or a list of objects. If Fields is
	// nil, every field does, and none has a Default.
	Fields []Property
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
