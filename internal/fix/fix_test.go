package fix

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"
)

var betweenSteps = regexp.MustCompile(`; and |:?\n *\d\. `)

// provenInLab returns the text of each fix that a lab scenario sees printed, applies, and sees succeed.
func provenInLab(t *testing.T) (said []string) {
	paths, err := filepath.Glob("../../tests/lab/scenarios/*.yaml")
	require.NoError(t, err)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		var scenario struct{ Fixes []struct{ Says string } }
		require.NoError(t, yaml.Unmarshal(text, &scenario), path)
		for _, fix := range scenario.Fixes {
			said = append(append(said, fix.Says), betweenSteps.Split(strings.TrimSpace(fix.Says), -1)...)
		}
	}
	return said
}

func TestEveryFixIsProvenByALabScenario(t *testing.T) {
	said := provenInLab(t)
	require.NotEmpty(t, wordings)
	for _, wording := range wordings {
		pattern := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(wording.text), "%s", ".+") + "$")
		assert.True(t, slices.ContainsFunc(said, pattern.MatchString), "no scenario's `fixes` says: %s", wording.text)
	}
}
