package kindexamples

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/policies"
)

func TestEveryKindHasOneExample(t *testing.T) {
	examples := map[string]Example{}
	for _, example := range All() {
		_, repeated := examples[example.Noun]
		assert.False(t, repeated, "%q has two examples", example.Noun)
		examples[example.Noun] = example
	}
	for _, kind := range policies.Kinds() {
		example, found := examples[kind.Noun]
		if !found {
			t.Error(missing(kind.Noun))
			continue
		}
		assert.Equal(t, kind.Type, example.Resource.Type.Token, "the example of %q declares another type", kind.Noun)
		delete(examples, kind.Noun)
	}
	for noun := range examples {
		t.Errorf("%q has an example, but no kind in internal/kinds has that noun", noun)
	}
}

// The protocol tests find a Type by its token, so they would never use a second one.
func TestExamplesShareTheTypeOfAToken(t *testing.T) {
	seen := map[string]bool{}
	for _, typ := range Types() {
		assert.False(t, seen[typ.Token], "%s has two Types: use the one that exists", typ.Token)
		seen[typ.Token] = true
	}
}
