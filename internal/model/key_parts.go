package model

import (
	"cmp"
	"slices"

	"replaceguard/internal/props"
	"replaceguard/plan"
)

// partsReader is the KeyReader for a key that is declared by its Parts, of which a resource has one.
type partsReader struct {
	stack Stack
	*UniqueKey
}

// InState returns the key as the program gave it, and also as AWS gave it back if that differs.
// A program can call a DNS record "api", for example, which AWS gives back as "api.example.com".
func (p partsReader) InState(r Resource) (keys []Key, mayHaveMore bool) {
	old := r.Old
	asGiven := p.read(func(_ KeyPart, name string) props.Value {
		return firstPresent(old.Inputs().Get(name), old.Outputs().Get(name))
	}, nil)
	asReturned := p.read(func(part KeyPart, name string) props.Value {
		return firstPresent(old.Outputs().Get(part.Output), old.Property(name))
	}, nil)
	if asGiven.Known() {
		keys = append(keys, asGiven)
	}
	if asReturned.Known() && !slices.Equal(asReturned.Parts, asGiven.Parts) {
		keys = append(keys, asReturned)
	}
	return keys, asGiven.Encrypted || asReturned.Encrypted
}

// MayHave is asked of a resource whose key the state has encrypted, so any key could be its own.
// That matters only if the update removes the resource, and only if AWS's ids have not settled who owns what.
func (p partsReader) MayHave(r Resource, _ []string) (isOwner bool, doubt string) {
	if !r.Removes() || p.ProbeWhen != IfNotInState {
		return false, ""
	}
	return false, "it may be one of this stack after all, which may give it up in time"
}

func (p partsReader) Requested(r Resource) []Key {
	if r.Goal == nil || r.Unplanned || !p.stack.WillCreate(r) && !p.takesAnotherInPlace(r) {
		return nil
	}
	key := p.newKey(r)
	key.Doubt = r.Doubt
	switch {
	case key.Known() && r.Old != nil && r.MayHaveGenerated(key):
		// The provider makes up another name for the replacement.
		return nil
	case key.Known(), key.UnknownInput != "" && p.ProbeWhen == Always:
		return []Key{key}
	}
	return nil
}

func (p partsReader) takesAnotherInPlace(r Resource) bool {
	if !p.ChangesInPlace || r.Op != plan.Keep || !r.Owned() || p.stack.Mode != plan.Previewing {
		return false
	}
	before, _ := p.InState(r)
	return !hasKey(before, p.KeptKey(r).Parts)
}

func (p partsReader) GivesUp(r Resource, key []string) plan.Answer {
	before, encrypted := p.InState(r)
	after := p.KeptKey(r).Parts
	switch {
	case r.Goal == nil, slices.Equal(after, key):
		return plan.No
	case !hasKey(before, after) && !encrypted:
		return plan.Yes
	case !hasKey(before, key) && p.ChangesInPlace:
		// Someone has given it this key by hand. A refresh would make the update undo that.
		return plan.Maybe
	}
	return plan.No
}

func hasKey(keys []Key, parts []string) bool {
	return slices.ContainsFunc(keys, func(key Key) bool { return slices.Equal(key.Parts, parts) })
}

// MayHaveGenerated reports a key whose last part looks like a name that Pulumi made up, where the provider has not said so.
func (r Resource) MayHaveGenerated(key Key) bool {
	return r.Goal.Defaults == nil && r.LooksGenerated(key.Parts[len(key.Parts)-1])
}

// KeptKey returns the key that a resource has after an update that keeps or imports it. The UniqueKey must have Parts.
func (u *UniqueKey) KeptKey(r Resource) Key {
	return u.read(func(_ KeyPart, name string) props.Value {
		return firstPresent(r.Inputs().Get(name), r.Planned(name))
	}, nil)
}

// newKey returns the key that a create asks for. A name with a fresh random suffix gives no key, since nothing can have it.
func (p partsReader) newKey(r Resource) Key {
	value := func(part KeyPart, name string) props.Value {
		given := r.Inputs().Get(name)
		switch {
		case given.Absent():
			return given
		case part.Generated && slices.Contains(r.Goal.Defaults, name) && !r.Predictable:
			return props.Value{}
		case part.Generated, plan.Covers(r.Goal.IgnoreChanges, name):
			// A replacement drops ignoreChanges, and only its planned outputs show the value that results.
			return r.Planned(name).SecretIf(given.Secret())
		}
		return given
	}
	newSource := func(part KeyPart) plan.URN {
		if source := p.stack.SoleSource(r, part.Name, part.Of...); source.Exists() && source.Creates() {
			return source.URN
		}
		return ""
	}
	return p.read(value, newSource)
}

// read builds a key from the values of its parts. newSource, if set, names the new resource whose id an unknown part will be.
func (u *UniqueKey) read(value func(KeyPart, string) props.Value, newSource func(KeyPart) plan.URN) (key Key) {
	var parts []string
	for _, part := range u.Parts {
		given := part.input(value)
		text := cmp.Or(given.Value.Text(), part.Default)
		switch {
		case given.Value.Sealed():
			return Key{Secret: true, Encrypted: true}
		case given.Value.Unknown() && newSource != nil && newSource(part) != "":
			text = string(newSource(part))
			key.InNewResource = true
		case given.Value.Unknown() && key.UnknownInput == "":
			key.UnknownInput, key.KnownParts = given.Name, slices.Clip(parts)
		case given.Value.Unknown():
		case text == "" && !part.Optional:
			return Key{}
		case part.Normalize != nil:
			text = part.Normalize(text)
		}
		parts = append(parts, text)
		key.Secret = key.Secret || given.Value.Secret()
		if part.Free {
			key.Free = given.Name
		}
		if given.Value.Text() != "" {
			key.Shown = append(key.Shown, given)
		}
	}
	if key.UnknownInput == "" {
		key.Parts = parts
	}
	return key
}

// input returns whichever of a part's alternative inputs the resource gives.
func (part KeyPart) input(value func(KeyPart, string) props.Value) Input {
	given := Input{part.Name, value(part, part.Name)}
	for _, name := range part.Or {
		other := value(part, name)
		if given.Value.Text() == "" && (other.Text() != "" || given.Value.Absent()) {
			given = Input{name, other}
		}
	}
	return given
}

func firstPresent(first, second props.Value) props.Value {
	if first.Absent() {
		return second
	}
	return first
}

// SoleSource returns the resource that an input of r comes from, if there is exactly one and it has one of the types.
// An unknown `vpcId` whose sole source is a VPC must be the id of that VPC.
func (s Stack) SoleSource(r Resource, input string, tokens ...string) Resource {
	if r.After == nil || len(r.After.PropertyDependencies[input]) != 1 {
		return Resource{}
	}
	source := s.Find(r.After.PropertyDependencies[input][0])
	if source == nil || !slices.Contains(tokens, source.Type) {
		return Resource{}
	}
	return s.Of(source)
}
