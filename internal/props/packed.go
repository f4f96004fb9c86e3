package props

import (
	"bytes"
	"iter"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"
)

// packed is an object that is still in protobuf's encoding of a Struct. The encoding is several times smaller than the
// decoded form, and for most resources of a stack the pack reads only the id.
type packed []byte

// Packed wraps an encoded property map, whose fields are decoded as they are asked for. It keeps the slice.
func Packed(encoded []byte) Value { return Value{packed: new(packed(encoded))} }

// Lazy decodes a value on first use.
type Lazy func() Value

// LazyJSON parses text on first use. To save memory, it keeps a parsed object in packed form.
func LazyJSON(text []byte) Lazy {
	return sync.OnceValue(func() Value {
		v := FromJSON(text)
		if !v.IsObject() || v.secret {
			return v
		}
		encoded, err := proto.Marshal(v.plain.GetStructValue())
		if err != nil {
			return v
		}
		return Packed(encoded)
	})
}

// fields yields each key with its encoded value.
func (p packed) fields() iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		for entry, rest := nextField(p); len(entry) > 0; entry, rest = nextField(rest) {
			// Go's encoder, which the engine uses, writes both halves of a map entry, the key first.
			key, tail := nextField(entry)
			value, _ := nextField(tail)
			if !yield(key, value) {
				return
			}
		}
	}
}

// nextField returns the content of a message's first field, which must be length-delimited, and the remaining fields.
func nextField(message []byte) (content, rest []byte) {
	_, _, tagLength := protowire.ConsumeTag(message)
	if tagLength < 0 {
		return nil, nil
	}
	content, length := protowire.ConsumeBytes(message[tagLength:])
	if length < 0 {
		return nil, nil
	}
	return content, message[tagLength+length:]
}

func decodeField(encoded []byte) *structpb.Value {
	field := &structpb.Value{}
	if proto.Unmarshal(encoded, field) != nil {
		return nil
	}
	return field
}

// field returns one field of an object, packed or not, or nil.
func (v Value) field(key string) *structpb.Value {
	if v.packed == nil {
		return v.plain.GetStructValue().GetFields()[key]
	}
	for name, encoded := range v.packed.fields() {
		if string(name) == key {
			return decodeField(encoded)
		}
	}
	return nil
}

// unpacked decodes a packed object, keeping only the fields whose encoding contains marker. "" keeps every field.
func (v Value) unpacked(marker string) Value {
	if v.packed == nil {
		return v
	}
	fields := map[string]*structpb.Value{}
	for name, encoded := range v.packed.fields() {
		if bytes.Contains(encoded, []byte(marker)) {
			fields[string(name)] = decodeField(encoded)
		}
	}
	wire := structpb.NewStructValue(&structpb.Struct{Fields: fields})
	return Value{wire: wire, plain: wire, secret: v.secret}
}

// Secrets yields every secret leaf. It decodes only the fields that contain the signature key of Pulumi's wrappers.
func (v Value) Secrets() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		marker := sig.Key
		if v.secret {
			marker = ""
		}
		v.unpacked(marker).walk(func(leaf Value) bool { return !leaf.secret || yield(leaf) })
	}
}
