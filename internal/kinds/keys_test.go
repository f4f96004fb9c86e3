package kinds

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"testing"

	"replaceguard/internal/model"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"
)

func TestARowBlocksOnlyIfTheLabConfirmsItsOutcome(t *testing.T) {
	text, err := os.ReadFile("../../tests/lab/unique_keys.yaml")
	require.NoError(t, err)
	var lab struct {
		Rows map[string]struct{ Error string }
	}
	require.NoError(t, yaml.Unmarshal(text, &lab))
	var confirmed []string
	for _, key := range uniqueKeys() {
		// The keys of a list, and those that are always probed, have whole scenarios of their own.
		hasScenarios := key.List != nil || key.ProbeWhen == model.Always
		if short := regexp.MustCompile(`^aws:|/\w+`).ReplaceAllString(key.Tokens[0], ""); !key.Unconfirmed && !hasScenarios {
			confirmed = append(confirmed, short)
			assert.Equal(t, key.Error != "" && key.Settings == nil, lab.Rows[short].Error != "", short)
		}
	}
	assert.ElementsMatch(t, confirmed, slices.Collect(maps.Keys(lab.Rows)))
}

func TestEachUniqueKeyIsDeclaredInFull(t *testing.T) {
	for _, key := range uniqueKeys() {
		assert.Regexp(t, `^https://docs\.aws\.amazon\.com/\w[\w/-]+/API_\w+\.html$`, key.Source)
		assert.NotEqual(t, key.List == nil, key.Parts == nil, "%s needs either Parts or a List", key.Noun)
		if key.List != nil {
			continue
		}
		for _, token := range key.Tokens {
			assert.True(t, key.IsRange() || key == Catalog().UniqueKey(token), "%s would be reported twice", token)
			if declared := Catalog().Type(token).Delete; declared != nil {
				assert.Equal(t, declared.Kind.Noun, key.Noun, "skipKinds takes one name for both")
			} else {
				assert.NotEqual(t, model.Always, key.ProbeWhen, "only the key of a kind can always be probed")
			}
		}
	}
}
