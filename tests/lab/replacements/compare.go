package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"replaceguard/internal/kinds"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// A result is what the provider and the pack make of one edit.
type result struct {
	token string
	input input
	edit  edit
	// err is set if the provider has no answer, as when it rejects the made-up values.
	err            error
	provider, pack bool
}

func (r result) String() string {
	text := func(value props.Value) string {
		encoded, _ := props.Value{}.With(r.input.name(), value).Struct().MarshalJSON()
		return string(encoded)
	}
	return fmt.Sprintf("%s: `%s` %s, %s to %s", r.token, r.input, r.edit.kind, text(r.edit.before), text(r.edit.after))
}

var errNeverSettles = errors.New("the provider replaces the made-up resource even with no edit")

// compare tries every edit of one input.
func (p *provider) compare(ctx context.Context, of subject, in input) (results []result) {
	with := func(value props.Value) props.Value {
		return withKeyAttributes(of.token, p.schema.set(shape{Ref: of.token}, of.with, in.path, value))
	}
	one, two := p.schema.twoValues(of, in)
	_, isListed := declared(of.token, in.path[:1])
	edits := editsOf(in, one, two, isListed)
	for len(edits) > 0 {
		// The edits that start from one value share a made-up state.
		before := edits[0].before
		startsElsewhere := func(e edit) bool { return !e.before.Equal(before) || e.before.Absent() != before.Absent() }
		old, err := p.makeUpState(ctx, of, with(before))
		unedited := sync.OnceValues(func() ([]string, error) { return p.replaces(ctx, of.token, old, old.inputs) })
		for _, e := range slices.DeleteFunc(slices.Clone(edits), startsElsewhere) {
			if e.kind == spelledOut {
				e.after = get(old.outputs, in.path)
			}
			r := result{token: of.token, input: in, edit: e, err: err}
			if err == nil {
				r.provider, r.err = isCause(in.path[0], unedited, func() ([]string, error) {
					return p.replaces(ctx, of.token, old, with(e.after))
				})
				r.pack = packReplaces(of.token, old, with(e.after), in.path[0])
			}
			results = append(results, r)
		}
		edits = slices.DeleteFunc(edits, func(e edit) bool { return !startsElsewhere(e) })
	}
	return results
}

// isCause reports whether the provider replaces a resource because of the edit to one input.
func isCause(name string, unedited, edited func() ([]string, error)) (bool, error) {
	causes, err := edited()
	if err != nil || !plan.Covers(causes, name) {
		return false, err
	}
	// A made-up output must not be the cause, or it would hide a replacement that the pack infers wrongly.
	causes, err = unedited()
	if plan.Covers(causes, name) {
		return false, errNeverSettles
	}
	return true, err
}

// packReplaces reports whether the pack is certain of a replacement in an update with no preview. Such an update has no
// unknown value, except that the engine tries one to learn whether a delete-first replacement takes a dependent along.
func packReplaces(token string, old state, inputs props.Value, name string) bool {
	lazy := func(value props.Value) props.Lazy { return func() props.Value { return value } }
	source := &plan.Record{URN: "source", Custom: true, Inputs: lazy(props.Value{}), Outputs: lazy(props.Value{})}
	record := &plan.Record{
		URN: plan.URN(urn(token)), Type: token, Custom: true, Inputs: lazy(old.inputs), Outputs: lazy(old.outputs),
		Dependencies: []plan.URN{source.URN}, PropertyDependencies: map[string][]plan.URN{name: {source.URN}},
	}
	update := plan.Stack{State: &plan.State{Records: []*plan.Record{source, record}}, Catalog: kinds.Catalog().Traits}.Update()
	if inputs.Get(name).Unknown() {
		return update.DeletedAhead(update.Find(record.URN), update.Find(source.URN)) == plan.Yes
	}
	return update.Register(&plan.Registration{URN: record.URN, Type: token, Inputs: lazy(inputs)}).Op == plan.Replace
}

// declared returns the property that the traits have for a path. It is Uncertain if an object around it is.
func declared(token string, path []string) (property plan.Property, found bool) {
	property.Fields = kinds.Catalog().Traits(token).Replacing
	for depth, name := range path {
		if depth > 0 && property.Fields == nil {
			break
		}
		i := slices.IndexFunc(property.Fields, func(p plan.Property) bool { return p.Name == name })
		if i < 0 {
			return property, false
		}
		isUncertain := property.Uncertain
		property = property.Fields[i]
		property.Uncertain = property.Uncertain || isUncertain
	}
	return property, true
}
