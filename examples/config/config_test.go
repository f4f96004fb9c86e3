package config_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/cli"
)

// validate has destroy-check load a configuration, as the engine would, and check an empty stack.
func validate(t *testing.T, config string) (code int, output string) {
	t.Helper()
	var printed bytes.Buffer
	streams := cli.Streams{In: strings.NewReader(`{"version": 3, "deployment": {}}`), Out: &printed, Err: &printed}
	code = cli.Run(t.Context(), []string{"destroy-check", "--file", "-", "--policy-pack-config", config}, streams)
	return code, printed.String()
}

func TestExamplesAreValidAndDocumented(t *testing.T) {
	examples, err := filepath.Glob("*.json")
	require.NoError(t, err)
	require.NotEmpty(t, examples)
	rollout, err := os.ReadFile("../../docs/rollout.md")
	require.NoError(t, err)
	for _, example := range examples {
		code, output := validate(t, example)
		assert.Zero(t, code, "%s: %s", example, output)
		assert.Contains(t, string(rollout), "(../examples/config/"+example+")")
	}
}

func TestAMistakeInAnExampleWouldBeCaught(t *testing.T) {
	for culprit, text := range map[string]string{
		"liveChecks":    `{"not-checked": {"liveChecks": "no"}}`,
		"livechecks":    `{"not-checked": {"livechecks": false}}`,
		"delete-blocks": `{"delete-blocks": "advisory"}`,
	} {
		config := filepath.Join(t.TempDir(), "config.json")
		require.NoError(t, os.WriteFile(config, []byte(text), 0o600))
		code, output := validate(t, config)
		assert.NotZero(t, code, text)
		assert.Contains(t, output, culprit)
	}
}
