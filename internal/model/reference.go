package model

import (
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// Reference says how a type refers to a kind, and how it lets go.
type Reference struct {
	To *Kind
	As awsdeps.HolderType
	// Properties are the top-level inputs that hold the reference. Without any, every input counts.
	Properties []string
	// ByName is the one among them that holds the resource's name instead of its id.
	ByName string
	// AnyForm is set when each of them can hold its id, its name or its ARN.
	AnyForm bool
	// Within, if set, reports whether a name in a holder can mean the target, where names are not unique in a place.
	Within func(holder props.Value, target *plan.Record) bool
	// SendsOnlyChanges is set when an update sends only what changed in a list, and so leaves what was added by hand.
	SendsOnlyChanges bool
	// LeftBehind, if set, says whether the holder's own delete leaves something that holds on, and what.
	LeftBehind func(old *plan.Record, holder awsdeps.Holder) (plan.Answer, string)
	// PropertyFor, if set, returns the one among them that governs a holder, or "" if any may.
	PropertyFor func(awsdeps.Holder) string
	// NamesOnly is set when the reference by itself holds nothing.
	NamesOnly bool
	// HoldsWhenIdle is set when the reference itself holds, whatever the holder runs: nothing, or instances of an earlier setting.
	HoldsWhenIdle bool
	// MayBeEmpty is set when an empty list removes the reference. Other providers' code drops or refuses one.
	MayBeEmpty bool
	// Slow says why a released reference lingers.
	Slow string
}

// Declared is false for the stand-in that a type gets for a kind of which it says nothing.
func (r Reference) Declared() bool { return r.To != nil }

// For narrows the reference to the property that governs a holder.
func (r Reference) For(holder awsdeps.Holder) Reference {
	if r.PropertyFor != nil && r.PropertyFor(holder) != "" {
		r.Properties = []string{r.PropertyFor(holder)}
	}
	return r
}

// PropertyNaming returns the property of values that names the target as it exists, or "".
func (r Reference) PropertyNaming(values props.Value, target Resource) string {
	if r.Within != nil && !r.Within(values, target.Old) {
		return ""
	}
	properties := r.Properties
	if properties == nil {
		properties = slices.DeleteFunc(values.Keys(), func(key string) bool { return key == "tags" || key == "tagsAll" })
	}
	for _, property := range properties {
		forms := []string{target.Old.ID}
		if property == r.ByName || r.AnyForm {
			forms = append(forms, target.OldName().Text())
		}
		if r.AnyForm {
			forms = append(forms, target.Old.Property("arn").Text())
		}
		if values.Get(property).Has(func(leaf props.Value) bool { return leaf.Text() != "" && slices.Contains(forms, leaf.Text()) }) {
			return property
		}
	}
	return ""
}

// OldPropertyNaming returns the property through which the state refers to the target. A secret is judged by its dependencies.
func (r Reference) OldPropertyNaming(holder *plan.Record, target Resource) string {
	if holder == nil {
		return ""
	}
	if property := r.PropertyNaming(holder.Inputs(), target); property != "" {
		return property
	}
	for _, property := range r.Properties {
		if holder.Inputs().Get(property).Has(props.Value.Sealed) && slices.Contains(holder.PropertyDependencies[property], target.Old.URN) {
			return property
		}
	}
	return ""
}
