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

// packed is an object in protobuf's encoding of a Struct. That is several times smaller than the decoded form,
// and of most resources in a stack only the id is ever read.
type packed []byte

// Packed wraps an encoded property map, whose fields are decoded as they are asked for. It keeps the slice.
func Packed(encoded []byte) Value { return Value{packed: new(packed(encoded))} }

// Lazy decodes a value on first use.
type Lazy func() Value

// LazyJSON defers FromJSON, and keeps an object packed from then on.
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
			if value, _ := nextField(tail); !yield(key, value) {
				return
			}
		}
	}
}

// nextField splits off the content of a length-delimited field.
func nextField(message []byte) (content, rest []byte) {
	_, _, tag := protowire.ConsumeTag(message)
	if tag < 0 {
		return nil, nil
	}
	content, length := protowire.ConsumeBytes(message[tag:])
	if length < 0 {
		return nil, nil
	}
	return content, message[tag+length:]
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

// unpacked decodes the fields whose encoding contains marker: all of them for "".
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

// Secrets yields every secret leaf, and decodes no field that has none.
func (v Value) Secrets() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		marker := sig.Key
		if v.secret {
			marker = ""
		}
		v.unpacked(marker).walk(func(leaf Value) bool { return !leaf.secret || yield(leaf) })
	}
}
