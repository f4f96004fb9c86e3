package props

import (
	"bytes"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
	"google.golang.org/protobuf/encoding/protowire"
)

// In protobuf's encoding of a structpb.Value, the number of the one field says what sort of value it is.
const (
	stringField protowire.Number = 3
	objectField protowire.Number = 5
	listField   protowire.Number = 6
)

// Identical compares two objects that are still in protobuf's encoding, without decoding them. Most resources of an
// update have the same inputs as in the state, and the engine waits while the pack finds that out.
//
// True implies that the values are Equal. False decides nothing: Identical gives up on a secret, on an unknown value
// and on an object that is already decoded.
func (v Value) Identical(other Value) bool {
	return v.packed != nil && other.packed != nil && v.packed.identical(*other.packed)
}

// identical ignores DefaultsKey and the order of the fields, which Go's encoder does not fix.
func (p packed) identical(other packed) bool {
	unmatched := map[string][]byte{}
	for key, value := range p.fields() {
		unmatched[string(key)] = value
	}
	delete(unmatched, DefaultsKey)
	for key, value := range other.fields() {
		if string(key) == DefaultsKey {
			continue
		}
		counterpart, found := unmatched[string(key)]
		// Pulumi wraps a secret or an output in an object that has the field sig.Key.
		if !found || string(key) == sig.Key || !identicalValues(counterpart, value) {
			return false
		}
		delete(unmatched, string(key))
	}
	return len(unmatched) == 0
}

// identicalValues takes two encodings of a structpb.Value.
func identicalValues(a, b []byte) bool {
	field, _, _ := protowire.ConsumeTag(a)
	if otherField, _, _ := protowire.ConsumeTag(b); field != otherField {
		return false
	}
	content, _ := nextField(a)
	otherContent, _ := nextField(b)
	switch field {
	case objectField:
		return packed(content).identical(otherContent)
	case listField:
		return identicalLists(content, otherContent)
	case stringField:
		return bytes.Equal(content, otherContent) && !sig.IsUnknown(string(content))
	default:
		return bytes.Equal(a, b)
	}
}

// identicalLists takes two encodings of a structpb.ListValue.
func identicalLists(a, b []byte) bool {
	for len(a) > 0 && len(b) > 0 {
		var item, otherItem []byte
		item, a = nextField(a)
		otherItem, b = nextField(b)
		if !identicalValues(item, otherItem) {
			return false
		}
	}
	return len(a) == 0 && len(b) == 0
}
