package main

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"replaceguard/internal/props"
	"replaceguard/internal/props/propstest"
)

// schema is the part of a Pulumi package schema from which values can be made up.
type schema struct {
	Resources map[string]struct {
		InputProperties map[string]shape
		RequiredInputs  []string
		Properties      map[string]shape
	}
	Types map[string]struct {
		Properties map[string]shape
		Required   []string
	}
}

// shape is the type of a value. For a whole resource, Ref is its token.
type shape struct {
	Type  string
	Ref   string `json:"$ref"`
	Items *shape
}

// element returns the type of a list's items, or else the type itself.
func (s shape) element() shape {
	if s.Items != nil {
		return *s.Items
	}
	return s
}

// fields returns the fields of an object, and the names of the required ones.
func (s schema) fields(of shape) (all map[string]shape, required []string) {
	if resource, found := s.Resources[of.Ref]; found {
		return resource.InputProperties, slices.Concat(resource.RequiredInputs, autoNamed(of.Ref, resource.InputProperties))
	}
	object := s.Types[strings.ReplaceAll(strings.TrimPrefix(of.Ref, "#/types/"), "%2F", "/")]
	return object.Properties, object.Required
}

// autoNamed returns the inputs that a resource always has, because Pulumi generates them if the program does not.
func autoNamed(token string, inputs map[string]shape) (names []string) {
	for name := range inputs {
		if property, _ := declared(token, []string{name}); name == "name" || property.Default == props.Generated {
			names = append(names, name)
		}
	}
	return names
}

// The variants of a made-up value. A program changes the first to the second, and AWS chooses the third.
const (
	first = iota
	second
	chosenByAWS
)

var words = []string{first: "one", second: "two", chosenByAWS: "aws"}

// holdsJSON matches the inputs on which the provider may crash if they are not JSON.
var holdsJSON = regexp.MustCompile(`^(policy|accessPolicies|eventPattern|(assumeRole|redrive|redriveAllow)Policy)$`)

// sample makes up a value. An object gets its required fields, or all of them if AWS chose it. The provider's diff
// validates nothing, so most values need only have the right type.
func (s schema) sample(of shape, name string, variant int) props.Value {
	word := words[variant]
	switch {
	case of.Items != nil:
		return props.List([]props.Value{s.sample(*of.Items, name, variant)})
	case of.Type == "boolean":
		return props.Bool(variant == first)
	case of.Type == "integer", of.Type == "number":
		return props.Number([]int{20, 10, 30}[variant])
	case name == "region":
		return props.String([]string{"us-east-1", "us-west-2", "us-east-1"}[variant])
	case of.Type == "string" && strings.Contains(strings.ToLower(name), "arn"):
		return props.String("arn:aws:iam::123456789012:role/" + word)
	case of.Type == "string" && holdsJSON.MatchString(name):
		return props.String(`{"Sid": "` + word + `"}`)
	case of.Type == "string":
		return props.String(word)
	}
	object := propstest.Value("{}")
	all, names := s.fields(of)
	if variant == chosenByAWS {
		names = slices.Collect(maps.Keys(all))
	}
	for _, field := range names {
		object = object.With(field, s.sample(all[field], field, variant))
	}
	return object
}

// empty returns the empty value of a type. An object that has required fields has none.
func (s schema) empty(of shape) props.Value {
	literals := map[string]string{"array": "[]", "boolean": "false", "integer": "0", "number": "0", "string": `""`}
	if _, required := s.fields(of); len(required) > 0 {
		return props.Value{}
	}
	return propstest.Value(cmp.Or(literals[of.Type], "{}"))
}

// fillUnknowns turns planned outputs into outputs, by making up what AWS would choose unless chosen has it.
func (s schema) fillUnknowns(of shape, name string, value, chosen props.Value) props.Value {
	switch {
	case value.Unknown() && chosen.Get(name).Text() == "none":
		return props.Value{}
	case value.Unknown() && !chosen.Get(name).Absent():
		return chosen.Get(name)
	case value.Unknown():
		return s.sample(of, name, chosenByAWS)
	case value.IsList():
		items := value.Items()
		for i, item := range items {
			items[i] = s.fillUnknowns(of.element(), name, item, chosen)
		}
		return props.List(items)
	case !value.IsObject():
		return value
	}
	all, _ := s.fields(of)
	if resource, found := s.Resources[of.Ref]; found {
		all = maps.Clone(resource.Properties)
		all["id"] = shape{Type: "string"}
	}
	for field, fieldShape := range all {
		value = value.With(field, s.fillUnknowns(fieldShape, field, value.Get(field), chosen))
	}
	return value
}

// input is an input of a resource, or a field at any depth inside one.
type input struct {
	path     []string
	shape    shape
	required bool
	empty    props.Value
}

func (i input) name() string { return i.path[len(i.path)-1] }

func (i input) String() string { return strings.Join(i.path, ".") }

// deepest is how far down any provider marks a field as replacing, as in `instanceMarketOptions.spotOptions.maxPrice`.
const deepest = 3

// inputs lists the fields of an object, and theirs in turn.
func (s schema) inputs(of shape, parent []string) (list []input) {
	all, required := s.fields(of.element())
	for _, name := range slices.Sorted(maps.Keys(all)) {
		// pulumi-aws has the option `customTimeouts` in place of this input.
		if name == "timeouts" {
			continue
		}
		path := append(slices.Clip(parent), name)
		list = append(list, input{path, all[name], slices.Contains(required, name), s.empty(all[name])})
		if len(path) < deepest {
			list = append(list, s.inputs(all[name], path)...)
		}
	}
	return list
}

// set returns a copy of container with a value at the path. It makes up the objects on the way that are missing.
func (s schema) set(of shape, container props.Value, path []string, value props.Value) props.Value {
	if len(path) == 0 {
		return value
	}
	if container.Absent() {
		container = s.sample(of, "", first)
	}
	if of.Items != nil {
		return props.List([]props.Value{s.set(*of.Items, firstItem(container), path, value)})
	}
	all, _ := s.fields(of)
	return container.With(path[0], s.set(all[path[0]], container.Get(path[0]), path[1:], value))
}

func get(container props.Value, path []string) props.Value {
	for _, name := range path {
		container = firstItem(container).Get(name)
	}
	return container
}

// firstItem returns the first item of a list, and any other value as it is.
func firstItem(value props.Value) props.Value {
	if !value.IsList() {
		return value
	}
	return append(value.Items(), props.Value{})[0]
}
