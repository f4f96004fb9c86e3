package model

import (
	"slices"

	"replaceguard/internal/awsread"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// Reference says how a type refers to a kind, and how it lets go.
type Reference struct {
	To *Kind
	As awsread.HolderType
	// Properties are the top-level inputs that hold the reference. Without any, every input counts.
	Properties []string
	// ByName is the one among them that holds the resource's name instead of its id.
	ByName string
	// Governing, if set, returns the one among them that governs a holder, or "" if any may.
	Governing func(awsread.Holder) string
	// NamesOnly is set when the reference by itself holds nothing.
	NamesOnly bool
	// MayBeEmpty is set when an empty list removes the reference. Other providers' code drops or refuses one.
	MayBeEmpty bool
	// Slow says why a released reference lingers.
	Slow string
}

// Declared is false for the stand-in that a type gets for a kind of which it says nothing.
func (r Reference) Declared() bool { return r.To != nil }

// For narrows the reference to the property that governs a holder.
func (r Reference) For(holder awsread.Holder) Reference {
	if r.Governing != nil && r.Governing(holder) != "" {
		r.Properties = []string{r.Governing(holder)}
	}
	return r
}

// Naming returns the property of values that names the target as it exists, or "".
func (r Reference) Naming(values props.Value, target Resource) string {
	properties := r.Properties
	if properties == nil {
		properties = slices.DeleteFunc(values.Keys(), func(key string) bool { return key == "tags" || key == "tagsAll" })
	}
	for _, property := range properties {
		name := ""
		if property == r.ByName {
			name = target.OldName().Text()
		}
		if values.Get(property).Has(func(leaf props.Value) bool { return leaf.Text() == target.Old.ID || name != "" && leaf.Text() == name }) {
			return property
		}
	}
	return ""
}

// Named returns the property through which the state refers to the target. A secret is judged by its dependencies.
func (r Reference) Named(holder *plan.Record, target Resource) string {
	if holder == nil {
		return ""
	}
	if property := r.Naming(holder.Inputs(), target); property != "" {
		return property
	}
	for _, property := range r.Properties {
		if holder.Inputs().Get(property).Has(props.Value.Sealed) && slices.Contains(holder.PropertyDependencies[property], target.Old.URN) {
			return property
		}
	}
	return ""
}
