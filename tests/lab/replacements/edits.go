package main

import (
	_ "embed"
	"slices"
	"strings"

	"replaceguard/internal/props"
	"replaceguard/internal/props/propstest"
)

//go:embed samples.yaml
var samplesText string

var samples = propstest.Value(samplesText)

// An edit is one change to one input of a deployed resource.
type edit struct {
	kind          string
	before, after props.Value
}

// The kinds of edit that the comparison treats apart from the rest.
const (
	changed     = "changed"
	spelledOut  = "set to what it already is"
	madeUnknown = "made unknown"
)

// editsOf lists the edits to try on an input, given two values for it. Three edits are enough to notice that an input
// which the traits do not list can replace the resource.
func editsOf(in input, one, two props.Value, isListed bool) []edit {
	var omitted props.Value
	edits := []edit{{changed, one, two}}
	if !in.required {
		edits = append(edits, edit{"dropped", one, omitted}, edit{"added", omitted, one})
	}
	if !isListed {
		return edits
	}
	edits = append(edits, edit{changed, two, one})
	if !in.required {
		edits = append(edits, edit{spelledOut, omitted, omitted}, edit{"dropped", two, omitted})
	}
	if none := in.empty; !none.Absent() {
		edits = append(edits, edit{"emptied", one, none})
		if !in.required {
			edits = append(edits, edit{"added, but empty", omitted, none}, edit{"dropped when empty", none, omitted})
		}
	}
	if len(in.path) == 1 {
		edits = append(edits, edit{madeUnknown, one, props.UnknownValue()})
	}
	if one.Text() == words[first] {
		edits = append(edits, edit{"put in upper case", one, props.String(strings.ToUpper(one.Text()))})
	}
	if one.IsList() {
		both := props.List(slices.Concat(one.Items(), two.Items()))
		reversed := props.List(slices.Concat(two.Items(), one.Items()))
		edits = append(edits, edit{"lengthened", one, both}, edit{"shortened", both, one}, edit{"reordered", both, reversed})
	}
	return edits
}

// A subject is a resource to be edited. samples.yaml explains the fields.
type subject struct {
	token                string
	with, values, chosen props.Value
	skip                 []string
	// isVariant is set if only the inputs in values are edited.
	isVariant bool
}

// subjectsOf returns the subjects that samples.yaml has for a type, or else one that is wholly made up.
func (s schema) subjectsOf(token string) []subject {
	main := subject{token: token, with: s.sample(shape{Ref: token}, "", first)}
	entry := samples.Get(token)
	main = main.changedBy(entry)
	subjects := []subject{main}
	for _, variant := range entry.Get("variants").Items() {
		subjects = append(subjects, main.changedBy(variant))
		subjects[len(subjects)-1].isVariant = true
	}
	return subjects
}

func (s subject) changedBy(entry props.Value) subject {
	merged := func(into, from props.Value) props.Value {
		for _, name := range from.Keys() {
			into = into.With(name, from.Get(name))
		}
		return into
	}
	s.with, s.chosen = merged(s.with, entry.Get("with")), merged(s.chosen, entry.Get("chosen"))
	s.values, s.skip = entry.Get("values"), entry.Get("skip").Texts()
	return s
}

func (s schema) twoValues(of subject, in input) (one, two props.Value) {
	if given := of.values.Get(in.String()).Items(); len(given) == 2 {
		return given[0], given[1]
	}
	return s.sample(in.shape, in.name(), first), s.sample(in.shape, in.name(), second)
}

// withKeyAttributes gives a DynamoDB table the `attributes` that its keys name, since the provider plans for no others.
func withKeyAttributes(token string, inputs props.Value) props.Value {
	if token != "aws:dynamodb/table:Table" {
		return inputs
	}
	var keys, attributes []props.Value
	indexes := slices.Concat(inputs.Get("localSecondaryIndexes").Items(), inputs.Get("globalSecondaryIndexes").Items())
	for _, keyed := range append(indexes, inputs) {
		keys = append(keys, keyed.Get("hashKey"), keyed.Get("rangeKey"))
	}
	for _, name := range props.List(keys).Texts() {
		attributes = append(attributes, propstest.Value("{type: S}").With("name", props.String(name)))
	}
	return inputs.With("attributes", props.List(attributes))
}
