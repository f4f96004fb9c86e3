package model

import (
	"cmp"
	"slices"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/awsterms"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// UniqueKey says when two resources of a type are one object in AWS, and what a second create then does.
type UniqueKey struct {
	// Tokens has the current token first.
	Tokens []string
	Noun   string
	Parts  []KeyPart
	Scope  Extent
	// Error is that of a second create. Without one it succeeds, and both resources stand for one object.
	Error string
	// Settings, if any, are the inputs that make a second create succeed after all when they are equal.
	Settings []string
	// Overwrite is an input that makes it succeed.
	Overwrite string
	// Window is an input of the old state. Unless it is 0, a deleted one keeps its name, and WindowError is the refusal.
	Window, WindowError string
	// SkipDelete is an input that makes the provider leave the object in place.
	SkipDelete string
	// DeletesFirst is set when pulumi-aws orders every replacement so.
	DeletesFirst bool
	// Movable is set when an update in place can ask for another's key.
	Movable bool
	// Probe, if set, asks AWS whether the key is taken.
	Probe awsdeps.Probe
	// Sketch is compared with that of what a probe finds, for a type with Settings.
	Sketch func(inputs props.Value) string
	// Source is where AWS or the provider documents the row.
	Source string
	// Unconfirmed is set when the lab cannot show the outcome. Such a row only warns.
	Unconfirmed bool
}

// Extent is where a key must be unique.
type Extent int

// The extents. A key that holds a generated id or an ARN is the same Everywhere.
const (
	InRegion Extent = iota
	InAccount
	Everywhere
)

// KeyPart is one input of a key.
type KeyPart struct {
	// Name is the input. Or lists others, of which a resource gives one in its place.
	Name string
	Or   []string
	// Default is the value of an omitted input, which is otherwise required unless Optional.
	Default  string
	Optional bool
	// Normal gives the spellings of one value the same form.
	Normal func(string) string
	// Canonical is an output that has the value as AWS spells it, if that is not the output of the same name.
	Canonical string
	// Generated is set when the provider makes up a value. A chosen one makes a replacement delete first.
	Generated bool
	// Free is set when any other value would serve.
	Free bool
	// Of lists the types whose new resource makes this input unknown in a preview.
	Of []string
}

// Key is the values of an identity's parts.
type Key struct {
	// Parts are in normal form. It is nil if one of them is missing or cannot be read.
	Parts []string
	// Shown has each part that was given, with its name.
	Shown []Named
	// Free is the input that can be changed to get out of the way, or "".
	Free string
	// Secret is set when a part is, and Sealed when one cannot be read for that reason.
	Secret, Sealed bool
	// Unborn is set when a part stands for a resource that does not exist yet.
	Unborn bool
}

// Named is an input with its value.
type Named struct {
	Name  string
	Value props.Value
}

// Known reports whether the key can be compared.
func (k Key) Known() bool { return k.Parts != nil }

// Text is equal for equal keys.
func (k Key) Text() string { return strings.Join(k.Parts, "\x00") }

// KeyOf reads a key. unborn names what an unknown part stands for, or is nil.
func (i *UniqueKey) KeyOf(get func(KeyPart, string) props.Value, unborn func(KeyPart) string) (key Key) {
	var parts []string
	for _, part := range i.Parts {
		given := Named{part.Name, get(part, part.Name)}
		for _, other := range part.Or {
			if value := get(part, other); given.Value.Text() == "" && (value.Text() != "" || given.Value.Absent()) {
				given = Named{other, value}
			}
		}
		text := cmp.Or(given.Value.Text(), part.Default)
		key.Secret = key.Secret || given.Value.Secret()
		switch {
		case given.Value.Sealed():
			return Key{Secret: true, Sealed: true}
		case given.Value.Unknown() && unborn != nil && unborn(part) != "":
			text, key.Unborn = unborn(part), true
		case given.Value.Unknown(), text == "" && !part.Optional:
			return Key{}
		case part.Normal != nil:
			text = part.Normal(text)
		}
		if part.Free {
			key.Free = given.Name
		}
		if parts = append(parts, text); given.Value.Text() != "" {
			key.Shown = append(key.Shown, given)
		}
	}
	key.Parts = parts
	return key
}

// OldKeys returns the key of a record as the program gave it, and as AWS gave it back.
func (i *UniqueKey) OldKeys(old *plan.Record) [2]Key {
	either := func(first, second props.Value) props.Value {
		if first.Absent() {
			return second
		}
		return first
	}
	return [2]Key{
		i.KeyOf(func(_ KeyPart, name string) props.Value {
			return either(old.Inputs().Get(name), old.Outputs().Get(name))
		}, nil),
		i.KeyOf(func(part KeyPart, name string) props.Value {
			return either(old.Outputs().Get(part.Canonical), old.Property(name))
		}, nil),
	}
}

// KeptKey returns the key of a resource that the update keeps or imports.
func (i *UniqueKey) KeptKey(change *plan.Change) Key {
	return i.KeyOf(func(_ KeyPart, name string) props.Value {
		if given := change.Inputs().Get(name); !given.Absent() {
			return given
		}
		return change.Planned(name)
	}, nil)
}

// NewKey returns the key that a create asks for. A name that is made up anew gives none.
func (i *UniqueKey) NewKey(change *plan.Change, unborn func(KeyPart) string) Key {
	return i.KeyOf(func(part KeyPart, name string) props.Value {
		given := change.Inputs().Get(name)
		switch {
		case given.Absent():
			return given
		case part.Generated && slices.Contains(change.Goal.Defaults, name) && !change.Predictable:
			return props.Value{}
		case part.Generated, plan.Covers(change.Goal.IgnoreChanges, name):
			return change.Planned(name).SecretIf(given.Secret())
		}
		return given
	}, unborn)
}

// CanFail reports whether a second create with these inputs can be refused.
func (i *UniqueKey) CanFail(inputs props.Value) bool {
	return i.Error != "" && (i.Overwrite == "" || inputs.Get(i.Overwrite).Absent() || inputs.Get(i.Overwrite).Text() == "false")
}

// Lingers reports whether the old object keeps its name after its delete.
func (i *UniqueKey) Lingers(old *plan.Record) bool {
	return i.Window != "" && old.Property(i.Window).Text() != "0" && !old.Property(i.Window).Sealed()
}

// Arrival is a resource that the program declares, with all else that stands for the same object.
type Arrival struct {
	Resource
	// UniqueKey is nil for a type with no row, which is matched by its id.
	Identity *UniqueKey
	Key      Key
	// Namesakes are the resources of the old state, perhaps itself.
	Namesakes []Namesake
	// Twin is an earlier create of this update.
	Twin Resource
	// Outside is what AWS has under the key, if no resource of the stack does. Masked is set when one may, under a secret or outdated key.
	Outside *awsterms.Existing
	Masked  bool
}

// Noun says what the resource is.
func (a *Arrival) Noun() string {
	if a.Identity == nil {
		return a.Resource.Noun()
	}
	return a.Identity.Noun
}

// Namesake is a resource whose old object has an arrival's key.
type Namesake struct {
	Resource
	// Elsewhere is set when the two may be in different accounts or regions.
	Elsewhere bool
}
