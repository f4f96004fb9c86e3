package model

import (
	"time"

	"replaceguard/awsdeps"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// Type is all that is known of one type of Pulumi resource. Only Tokens is required.
type Type struct {
	// Tokens has the current token first.
	Tokens []string
	// Noun is that of its kind, or else "resource", unless set.
	Noun string
	// Traits lists at least the references whose change replaces it. The engine deletes such a holder
	// ahead of a delete-first; any other stays in place and blocks it.
	Traits *plan.Traits
	// Delete is set when the type is of a kind.
	Delete     *ProviderDelete
	References []Reference

	// HoldsOnlyByReference is set when it holds nothing but through its References.
	HoldsOnlyByReference bool
	// NotInAWS is set when it is not a thing in AWS, so that no holder can be it.
	NotInAWS bool
	// Keys returns what AWS calls the things that it controls, as in awsdeps.Holder. They are its id and ARN unless set.
	Keys func(id string, property func(string) props.Value) []string
	// Attachment is set when it controls one reference of a thing and nothing else about it.
	Attachment bool
	Part       *Part
	Controls   Control

	// Names are the properties that can hold its name in AWS. The last one that is there is shown.
	Names []string
	// Title, if set, names it as a holder from its state and that name.
	Title func(old *plan.Record, name string) string
	// OpaqueID is set when its id says nothing of its name.
	OpaqueID bool
	// Untraceable is set when a lookup may see it hold something and not tell that it is this resource.
	Untraceable bool
	// DescribedBy is a property whose value AWS puts in the description of an untraced holder.
	DescribedBy string
	// SearchHint returns a value for awsdeps.Options.LikelyClusters.
	SearchHint func(old *plan.Record) string

	// SkipDelete is an input that makes the provider leave the resource in place. NeverDeleted is set when it always does.
	SkipDelete   string
	NeverDeleted bool
	// DeleteTakes is roughly how long it holds on after its own delete has begun.
	DeleteTakes time.Duration
	// Sizes are the inputs that leave it running nothing when one of them is zero.
	Sizes []string
	// ReplacesInstances reports whether an update replaces the instances that it runs.
	ReplacesInstances func(inputs props.Value) bool
}

// Matters reports whether a resource of the type can be a holder or be held. The properties of any other are never decoded.
func (t *Type) Matters() bool {
	return !t.NotInAWS && (!t.HoldsOnlyByReference || t.Delete != nil || t.References != nil || t.Keys != nil)
}

// Part describes a resource that is one entry inside another, as a rule is inside its group.
type Part struct {
	Noun string
	// Of is the property with the id of the whole.
	Of string
	// Is reports whether a holder, whose ID is that of the whole, is this entry. Encrypted inputs make it a Maybe.
	Is func(old *plan.Record, holder awsdeps.Holder) plan.Answer
	// Entries returns the Rule of each holder that it is seen to be. Without an encrypted input, it is no other.
	Entries func(old *plan.Record) []awsdeps.Permission
}

// Control says which holders, not listed in the stack one by one, a resource can make, move or remove. The zero value is none.
type Control struct {
	Scope ControlScope
	// HolderTypes limits the reach of OwnParts.
	HolderTypes []awsdeps.HolderType
}

// Scope is how much a resource can explain.
type ControlScope int

// The reaches.
const (
	ControlsNothing ControlScope = iota
	// ControlsOwnParts is a service that makes its own interfaces, endpoints or rules.
	ControlsOwnParts
	// ControlsUnknown is a type of which nothing is known.
	ControlsUnknown
	// ControlsAnything is a template, a controller or a script.
	ControlsAnything
)
