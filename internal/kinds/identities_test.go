package kinds

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"
)

func TestARowBlocksOnlyIfTheLabConfirmsItsOutcome(t *testing.T) {
	text, err := os.ReadFile("../../tests/lab/identities.yaml")
	require.NoError(t, err)
	var lab struct {
		Rows map[string]struct{ Error string }
	}
	require.NoError(t, yaml.Unmarshal(text, &lab))
	var confirmed []string
	for _, row := range identities() {
		if short := regexp.MustCompile(`^aws:|/\w+`).ReplaceAllString(row.Tokens[0], ""); !row.Unconfirmed {
			confirmed = append(confirmed, short)
			assert.Equal(t, row.Error != "" && row.Settings == nil, lab.Rows[short].Error != "", short)
		}
	}
	assert.ElementsMatch(t, confirmed, slices.Collect(maps.Keys(lab.Rows)))
}

func TestEachTokenHasOneRowWithASource(t *testing.T) {
	for _, row := range identities() {
		assert.Regexp(t, `^https://docs\.aws\.amazon\.com/\w[\w/-]+/API_\w+\.html$`, row.Source)
		for _, token := range row.Tokens {
			assert.Same(t, row, Catalog().UniqueKey(token), token)
			if binding := Catalog().Type(token).Delete; binding != nil {
				assert.Nil(t, binding.Kind.Claim, "%s would be reported twice", token)
				assert.Equal(t, binding.Kind.Noun, row.Noun, "skipKinds takes one name for both")
			}
		}
	}
}
