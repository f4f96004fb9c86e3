// Package props reads Pulumi property values, both as the engine sends them and as a state stores them.
//
// For a security group's inputs, inputs.Get("vpcId").Text() is the VPC's id. The text is "" in three cases that a
// caller often has to tell apart: the program left the input out ([Value.Absent]), the VPC is yet to be created
// ([Value.Unknown]), or the id is a secret that comes from the state and so is encrypted ([Value.Sealed]). A secret
// that comes from the engine is readable, and [Value.Secret] says that it must not be printed.
//
// No method fails or panics. A value of the wrong type reads as empty.
package props

import (
	"iter"
	"maps"
	"slices"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
	"google.golang.org/protobuf/types/known/structpb"
)

// Redacted stands in for a secret wherever one would be shown.
const Redacted = "[secret]"

// Value is one property value. Its methods look through Pulumi's secret and output wrappers. The zero Value is absent.
type Value struct {
	// wire is the value as it was received, and plain is the value inside any wrappers.
	wire  *structpb.Value
	plain *structpb.Value
	// packed is set, in place of wire and plain, for an object that has not been decoded.
	packed    *packed
	secret    bool
	unknown   bool
	encrypted bool
}

// Of wraps a property map.
func Of(properties *structpb.Struct) Value {
	if properties == nil {
		return Value{}
	}
	return unwrap(structpb.NewStructValue(properties), false)
}

// unwrap removes the secret and output wrappers from a value. secret says whether the value lies inside a secret.
func unwrap(wire *structpb.Value, secret bool) Value {
	v := Value{wire: wire, plain: wire, secret: secret}
	for {
		fields := v.plain.GetStructValue().GetFields()
		switch fields[sig.Key].GetStringValue() {
		case sig.Secret:
			// The engine sends a secret in "value". A state has "ciphertext", or "plaintext" under --show-secrets.
			v.secret = true
			v.plain = fields["value"]
			if text := fields["plaintext"]; text != nil {
				v.plain = FromJSON([]byte(text.GetStringValue())).wire
			}
			v.encrypted = fields["ciphertext"] != nil
		case sig.OutputValue:
			v.secret = v.secret || fields["secret"].GetBoolValue()
			v.plain = fields["value"]
			v.unknown = v.plain == nil
		default:
			v.unknown = v.unknown || sig.IsUnknown(v.plain.GetStringValue())
			if v.unknown {
				v.plain = nil
			}
			return v
		}
	}
}

// Get returns a field of an object. Every field of an unknown or encrypted value is unknown or encrypted too.
func (v Value) Get(key string) Value {
	if v.unknown || v.encrypted {
		return v
	}
	field := v.field(key)
	if field == nil {
		return Value{}
	}
	return unwrap(field, v.secret)
}

// Block returns a nested block as an object. Pulumi spells some blocks as an object, and others as a list of one object.
func (v Value) Block() Value {
	if items := v.Items(); len(items) > 0 {
		return items[0]
	}
	return v
}

// Field returns a value inside nested blocks, such as the `volumeSize` of a `rootBlockDevice`. With no name, it returns v.
func (v Value) Field(names ...string) Value {
	for _, name := range names {
		v = v.Block().Get(name)
	}
	return v
}

// Keys returns an object's field names, sorted.
func (v Value) Keys() []string {
	return slices.Sorted(maps.Keys(v.unpacked("").plain.GetStructValue().GetFields()))
}

// Items returns a list's elements.
func (v Value) Items() []Value {
	list := v.plain.GetListValue().GetValues()
	items := make([]Value, len(list))
	for i, item := range list {
		items[i] = unwrap(item, v.secret)
	}
	return items
}

// Text returns a string, number or boolean as text, and "" for anything else.
func (v Value) Text() string {
	switch kind := v.plain.GetKind().(type) {
	case *structpb.Value_StringValue:
		return kind.StringValue
	case *structpb.Value_NumberValue:
		return strconv.FormatFloat(kind.NumberValue, 'f', -1, 64)
	case *structpb.Value_BoolValue:
		return strconv.FormatBool(kind.BoolValue)
	}
	return ""
}

// Int returns the value as a whole number, and whether it is one. It accepts a string such as "443" too.
func (v Value) Int() (int, bool) {
	n, err := strconv.Atoi(v.Text())
	return n, err == nil
}

// True reports whether the value is the boolean true or the string "true".
func (v Value) True() bool { return v.Text() == "true" }

// Absent reports whether the value is missing or null.
func (v Value) Absent() bool {
	if v.unknown || v.encrypted || v.packed != nil {
		return false
	}
	_, null := v.plain.GetKind().(*structpb.Value_NullValue)
	return null || v.plain.GetKind() == nil
}

// IsList reports whether the value is a readable list.
func (v Value) IsList() bool { return v.plain.GetListValue() != nil }

// IsObject reports whether the value is a readable object.
func (v Value) IsObject() bool { return v.packed != nil || v.plain.GetStructValue() != nil }

// Unknown reports whether the value is only known during the update.
func (v Value) Unknown() bool { return v.unknown }

// Sealed reports whether the value is encrypted. A stack export has each secret as ciphertext, which the pack never
// decrypts, so such a value exists but could be anything. The name stays because plan.Record exposes it.
func (v Value) Sealed() bool { return v.encrypted }

// Secret reports whether the value is a secret or lies inside one.
func (v Value) Secret() bool { return v.secret }

// Display returns the value for a message: Text, or a placeholder for a secret or an unknown value.
func (v Value) Display() string {
	switch {
	case v.secret:
		return Redacted
	case v.unknown:
		return "[unknown]"
	}
	return v.Text()
}

// Leaves yields every value inside v that is neither a list nor an object, in no fixed order.
func (v Value) Leaves() iter.Seq[Value] {
	return func(yield func(Value) bool) { v.walk(yield) }
}

// walk calls yield for each leaf, and returns false as soon as yield does. It skips DefaultsKey, which holds no input.
func (v Value) walk(yield func(Value) bool) bool {
	v = v.unpacked("")
	for _, item := range v.plain.GetListValue().GetValues() {
		if !unwrap(item, v.secret).walk(yield) {
			return false
		}
	}
	for key, field := range v.plain.GetStructValue().GetFields() {
		if key != DefaultsKey && !unwrap(field, v.secret).walk(yield) {
			return false
		}
	}
	if v.IsList() || v.IsObject() || v.Absent() {
		return true
	}
	return yield(v)
}

// Has reports whether any leaf passes the test.
func (v Value) Has(test func(Value) bool) bool {
	return !v.walk(func(leaf Value) bool { return !test(leaf) })
}

// Texts returns the non-empty text of every leaf, sorted and without repeats.
func (v Value) Texts() []string {
	var texts []string
	for leaf := range v.Leaves() {
		if text := leaf.Text(); text != "" {
			texts = append(texts, text)
		}
	}
	slices.Sort(texts)
	return slices.Compact(texts)
}

// Equal reports whether two values are known to be the same. An unknown or encrypted value equals nothing.
// Equal ignores DefaultsKey, and whether a value is marked as a secret.
func (v Value) Equal(other Value) bool {
	switch {
	case v.unknown || v.encrypted || other.unknown || other.encrypted:
		return false
	case v.Identical(other):
		return true
	case v.IsList() || other.IsList():
		return v.IsList() == other.IsList() && slices.EqualFunc(v.Items(), other.Items(), Value.Equal)
	case v.IsObject() || other.IsObject():
		v, other = v.unpacked(""), other.unpacked("")
		return v.IsObject() == other.IsObject() && v.hasEqualFields(other)
	}
	return v.Text() == other.Text()
}

// hasEqualFields takes two objects that are not packed, and compares each field once.
func (v Value) hasEqualFields(other Value) bool {
	differs := func(key string) bool { return key != DefaultsKey && !v.Get(key).Equal(other.Get(key)) }
	fields := v.plain.GetStructValue().GetFields()
	for key := range fields {
		if differs(key) {
			return false
		}
	}
	for key := range other.plain.GetStructValue().GetFields() {
		if _, isCompared := fields[key]; !isCompared && differs(key) {
			return false
		}
	}
	return true
}
