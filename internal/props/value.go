// Package props reads Pulumi property values, in the form the engine sends and in the form a state stores.
// Every accessor is total: a value of the wrong type reads as empty, so a malformed input cannot panic.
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

// Value is one property value, with its secret or output wrapper taken off. The zero Value is absent.
type Value struct {
	wire    *structpb.Value
	plain   *structpb.Value
	packed  *packed
	secret  bool
	unknown bool
	sealed  bool
}

// Of wraps a property map.
func Of(properties *structpb.Struct) Value {
	if properties == nil {
		return Value{}
	}
	return unwrap(structpb.NewStructValue(properties), false)
}

func unwrap(wire *structpb.Value, secret bool) Value {
	v := Value{wire: wire, plain: wire, secret: secret}
	for {
		fields := v.plain.GetStructValue().GetFields()
		switch fields[sig.Key].GetStringValue() {
		case sig.Secret:
			v.secret, v.plain = true, fields["value"]
			if text := fields["plaintext"]; text != nil {
				v.plain = FromJSON([]byte(text.GetStringValue())).wire
			}
			v.sealed = fields["ciphertext"] != nil
		case sig.OutputValue:
			v.secret, v.plain = v.secret || fields["secret"].GetBoolValue(), fields["value"]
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

// Get returns a field. The fields of an unknown or sealed value are unknown or sealed too.
func (v Value) Get(key string) Value {
	if v.unknown || v.sealed {
		return v
	}
	field := v.field(key)
	if field == nil {
		return Value{}
	}
	return unwrap(field, v.secret)
}

// Keys returns an object's field names in order.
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

// Int returns a whole number, also one spelled as a string.
func (v Value) Int() (int, bool) {
	n, err := strconv.Atoi(v.Text())
	return n, err == nil
}

// True reports whether the value is the boolean true or its spelling.
func (v Value) True() bool { return v.Text() == "true" }

// Absent reports whether the value is missing or null.
func (v Value) Absent() bool {
	_, null := v.plain.GetKind().(*structpb.Value_NullValue)
	return !v.unknown && !v.sealed && v.packed == nil && (null || v.plain.GetKind() == nil)
}

// IsList reports whether the value is a readable list.
func (v Value) IsList() bool { return v.plain.GetListValue() != nil }

// IsObject reports whether the value is a readable object.
func (v Value) IsObject() bool { return v.packed != nil || v.plain.GetStructValue() != nil }

// Unknown reports whether the value is only known during the update.
func (v Value) Unknown() bool { return v.unknown }

// Sealed reports whether the value is a secret that the state holds as ciphertext.
func (v Value) Sealed() bool { return v.sealed }

// Secret reports whether the value is a secret or lies inside one.
func (v Value) Secret() bool { return v.secret }

// Display returns Text, unless that would show a secret.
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
	return v.IsList() || v.IsObject() || v.Absent() || yield(v)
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

// Equal reports whether two values are readable and the same, secrecy and DefaultsKey aside.
func (v Value) Equal(other Value) bool {
	switch {
	case v.unknown || v.sealed || other.unknown || other.sealed:
		return false
	case v.IsList() || other.IsList():
		return v.IsList() == other.IsList() && slices.EqualFunc(v.Items(), other.Items(), Value.Equal)
	case v.IsObject() || other.IsObject():
		v, other = v.unpacked(""), other.unpacked("")
		differs := func(key string) bool { return key != DefaultsKey && !v.Get(key).Equal(other.Get(key)) }
		return v.IsObject() == other.IsObject() && !slices.ContainsFunc(append(v.Keys(), other.Keys()...), differs)
	}
	return v.Text() == other.Text()
}
