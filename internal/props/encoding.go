package props

import (
	"maps"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/types/known/structpb"
)

// DefaultsKey is the input in which a provider that wraps a Terraform provider, as pulumi-aws does, lists the inputs
// that it filled in itself. An auto-named security group has "name" there.
const DefaultsKey = "__defaults"

// Generated is a placeholder for the default of an input that the provider auto-names. No real value can equal it.
const Generated = "\x00generated"

// Empty is a placeholder for the default of an input that the provider takes as "", false, 0 or an empty list when it
// is omitted. No real value can equal it.
const Empty = "\x00empty"

// InternalKey is the input of a provider in which the engine keeps its own settings, such as `envVarMappings`.
const InternalKey = "__internal"

// FromJSON parses a value. Text that is not JSON gives an absent value.
func FromJSON(text []byte) Value {
	wire := &structpb.Value{}
	if protojson.Unmarshal(text, wire) != nil {
		return Value{}
	}
	return unwrap(wire, false)
}

// Expand parses a list or object that was sent as a JSON string, as provider settings and stack config are.
// It returns any other value unchanged.
func (v Value) Expand() Value {
	parsed := FromJSON([]byte(v.Text()))
	if parsed.IsList() || parsed.IsObject() {
		return unwrap(parsed.wire, v.secret)
	}
	return v
}

// String makes a text value.
func String(text string) Value { return unwrap(structpb.NewStringValue(text), false) }

// UnknownValue makes a value that is only known during the update.
func UnknownValue() Value { return String(sig.UnknownStringValue) }

// Number makes a numeric value.
func Number(n int) Value { return unwrap(structpb.NewNumberValue(float64(n)), false) }

// Bool makes a boolean value.
func Bool(b bool) Value { return unwrap(structpb.NewBoolValue(b), false) }

// List makes a list. An item that was secret, by itself or through its container, stays secret.
func List(items []Value) Value { return Value{}.WithItems(items) }

// WithItems returns a list of the items that is a secret if v is. Inside a secret list, no item gets a new wrapper.
func (v Value) WithItems(items []Value) Value {
	list := &structpb.ListValue{}
	for _, item := range items {
		list.Values = append(list.Values, item.encode(v.secret))
	}
	return unwrap(structpb.NewListValue(list), v.secret)
}

// With returns a copy of an object with one field set, or removed if the value is absent.
func (v Value) With(key string, field Value) Value {
	fields := map[string]*structpb.Value{}
	maps.Copy(fields, v.unpacked("").plain.GetStructValue().GetFields())
	if field.Absent() {
		delete(fields, key)
	} else {
		fields[key] = field.encode(v.secret)
	}
	return unwrap(structpb.NewStructValue(&structpb.Struct{Fields: fields}), v.secret)
}

// SecretIf marks the value as a secret when the condition holds.
func (v Value) SecretIf(condition bool) Value {
	v.secret = v.secret || condition
	return v
}

// Struct returns an object in the engine's form.
func (v Value) Struct() *structpb.Struct { return v.encode(false).GetStructValue() }

// encode returns the value in the engine's form, adding a secret wrapper if the value needs one and has none.
func (v Value) encode(insideSecret bool) *structpb.Value {
	v = v.unpacked("")
	if v.wire == nil {
		return structpb.NewNullValue()
	}
	needsWrapper := v.secret && !insideSecret && !unwrap(v.wire, false).secret
	if !needsWrapper {
		return v.wire
	}
	return structpb.NewStructValue(&structpb.Struct{Fields: map[string]*structpb.Value{
		sig.Key: structpb.NewStringValue(sig.Secret),
		"value": v.wire,
	}})
}
