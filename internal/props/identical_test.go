package props_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/internal/props"
)

func packedJSON(text string) props.Value { return props.LazyJSON([]byte(signatures.Replace(text)))() }

func TestIdenticalIgnoresTheOrderOfFieldsAndTheDefaults(t *testing.T) {
	inState := packedJSON(`{"__defaults":["name"],"name":"web","ingress":[{"__defaults":[],"from":443,"self":false,"cidrs":["a","b"]}]}`)
	registered := packedJSON(`{"ingress":[{"cidrs":["a","b"],"self":false,"from":443}],"name":"web"}`)
	assert.True(t, inState.Identical(registered))
	assert.True(t, registered.Identical(inState))
}

func TestIdenticalTellsAnyTwoValuesApart(t *testing.T) {
	values := []string{
		`null`, `0`, `1`, `"1"`, `""`, `"a"`, `true`, `false`, `[]`, `{}`, `[[]]`, `[{}]`, `[null]`, `[1]`, `[1,1]`, `[1,2]`, `[2,1]`,
		`{"":1}`, `{"a":1}`, `{"a":2}`, `{"b":1}`, `{"a":1,"b":1}`, `{"a":{"b":[1]}}`, `{"a":{"b":[2]}}`,
	}
	for i, a := range values {
		for j, b := range values {
			assert.Equal(t, i == j, packedJSON(`{"x":`+a+`}`).Identical(packedJSON(`{"x":`+b+`}`)), "%s, %s", a, b)
		}
	}
}

func TestAPackedValueThatCannotBeReadEqualsNothing(t *testing.T) {
	for _, value := range []string{`UNKNOWN`, `[UNKNOWN]`, `{SECRET,"ciphertext":"v1:abc"}`, `[{"a":{OUTPUT}}]`} {
		before, after := packedJSON(`{"x":`+value+`}`), packedJSON(`{"x":`+value+`}`)
		assert.False(t, before.Equal(after), value)
	}
}
