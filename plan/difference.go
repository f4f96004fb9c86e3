package plan

import (
	"slices"
	"strings"

	"replaceguard/internal/props"
)

// difference says how the new value of a property compares with the state. The values are in order of strength, so an
// object differs as much as the field that differs most.
type difference int

const (
	same difference = iota
	// undecidable means that the provider may or may not see a change that replaces the resource. The old value may be
	// encrypted or missing from the state, or the property may be Uncertain.
	undecidable
	// unknownYet means that the new value is unknown until the update.
	unknownYet
	changed
)

// versions has one value as the program now gives it, as the program gave it before, and as the provider recorded it.
type versions struct{ next, input, output props.Value }

func (v versions) get(name string) versions {
	return versions{v.next.Get(name), v.input.Get(name), v.output.Get(name)}
}

// comparison has the whole of a resource's old state and new inputs, which Property.Ignored needs even for a field.
type comparison struct {
	old    *Record
	inputs props.Value
}

func (p Property) compare(old *Record, inputs props.Value) difference {
	return comparison{old, inputs}.property(p, versions{inputs, old.Inputs(), old.Outputs()}.get(p.Name))
}

func (c comparison) property(p Property, v versions) difference {
	isLeftToAWS := !p.hasDefault() && (v.next.Absent() || v.next.Equal(props.String("")))
	switch {
	case isLeftToAWS, v.next.Absent() && v.input.Absent(), p.Ignored != nil && p.Ignored(c.old, c.inputs):
		return same
	case v.next.Unknown():
		return unknownYet
	}
	var found difference
	if len(objects(v.next))+len(objects(v.input))+len(objects(v.output)) > 0 {
		found = c.objects(p, v)
	} else {
		found = p.compareTexts(v)
	}
	if found == changed && p.Uncertain {
		return undecidable
	}
	return found
}

func (p Property) hasDefault() bool { return p.Default != "" && p.Default != props.Generated }

// compareTexts compares a single value or a list of them.
func (p Property) compareTexts(v versions) difference {
	isUnrecorded := v.input.Absent() && v.output.Absent()
	switch {
	case v.next.Has(props.Value.Unknown):
		return unknownYet
	case v.input.Has(props.Value.Sealed), v.output.Has(props.Value.Sealed):
		return undecidable
	case p.equal(v.next, v.output):
		return same
	case p.equal(v.next, v.input) && !v.input.Absent():
		// AWS fills up some lists, such as an RDS cluster's `availabilityZones`. The provider then sees a change in every
		// update, unless the program has `ignoreChanges`.
		if v.next.IsList() && len(v.output.Texts()) > len(v.next.Texts()) {
			return undecidable
		}
		return same
	case !p.hasDefault() && (isUnrecorded || len(v.next.Texts()) == 0):
		return undecidable
	}
	return changed
}

// equal ignores order and repeats, because the provider treats nearly every list among the replacing properties as a set.
func (p Property) equal(a, b props.Value) bool {
	return slices.EqualFunc(p.texts(a), p.texts(b), func(x, y string) bool {
		return x == y || p.FoldCase && strings.EqualFold(x, y)
	})
}

// texts returns a value as the provider reads it: the default if it is omitted, and nothing if it is empty.
func (p Property) texts(value props.Value) []string {
	switch {
	case p.Default == props.Empty && (value.Text() == "false" || value.Text() == "0"):
		return nil
	case value.Absent() && p.hasDefault() && p.Default != props.Empty:
		return []string{p.Default}
	}
	return value.Texts()
}

// objects returns the objects in a value. Pulumi has a single object where Terraform has a list of at most one.
func objects(value props.Value) []props.Value {
	if value.IsObject() {
		return []props.Value{value}
	}
	return slices.DeleteFunc(value.Items(), func(item props.Value) bool { return !item.IsObject() })
}

// objects compares an object, or a list of objects in any order.
func (c comparison) objects(p Property, v versions) difference {
	next, inputs, outputs := objects(v.next), objects(v.input), objects(v.output)
	isResized := len(next) != len(inputs) && len(next) != len(outputs)
	isAddedOrRemoved := len(next) == 0 || len(inputs)+len(outputs) == 0
	switch {
	case slices.ContainsFunc(v.next.Items(), props.Value.Unknown):
		return unknownYet
	case slices.ContainsFunc(slices.Concat(v.input.Items(), v.output.Items(), []props.Value{v.input, v.output}), props.Value.Sealed):
		return undecidable
	case isResized && (p.hasDefault() || !isAddedOrRemoved):
		return changed
	}
	found := same
	for _, object := range next {
		found = max(found, c.closest(p, object, inputs, outputs))
	}
	return found
}

// closest compares a new object with the old object that is most like it. Nothing says which old input belongs to
// which old output, so it tries every pair.
func (c comparison) closest(p Property, next props.Value, inputs, outputs []props.Value) difference {
	orAbsent := func(list []props.Value) []props.Value {
		if len(list) == 0 {
			return []props.Value{{}}
		}
		return list
	}
	fields := p.fieldsOf(next)
	least := changed
	for _, input := range orAbsent(inputs) {
		for _, output := range orAbsent(outputs) {
			found := same
			for _, field := range fields {
				found = max(found, c.property(field, versions{next, input, output}.get(field.Name)))
			}
			least = min(least, found)
		}
	}
	return least
}

func (p Property) fieldsOf(object props.Value) []Property {
	if p.Fields != nil {
		return p.Fields
	}
	var fields []Property
	for _, name := range object.Keys() {
		if name != props.DefaultsKey {
			fields = append(fields, Property{Name: name})
		}
	}
	return fields
}
