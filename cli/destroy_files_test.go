package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/tests/reportschema"
)

func TestDestroyCheckWritesTheReportsThatTheEnvironmentAsksFor(t *testing.T) {
	asJSON, markdown := tempFile(t, "report.json", strings.Repeat("stale ", 1000)), tempFile(t, "summary.md", "An earlier step")
	t.Setenv("REPLACEGUARD_JSON", asJSON)
	t.Setenv("REPLACEGUARD_MARKDOWN", markdown)

	serve(t, balancer)
	printed := run(t, "destroy-check", "--json", "-f", stackFile)
	assert.Equal(t, outcome{1, readFile(t, asJSON), ""}, printed)
	serve(t)
	assert.Zero(t, run(t, "destroy-check", "-f", stackFile).code)
	assert.Contains(t, readFile(t, asJSON), `"status": "clear"`)
	assert.Regexp(t, `(?s)^An earlier step\n.*: destroy of .shop/prod.\n.*Blocked.*load balancer shop.\]\(https://console.*: destroy of .shop/prod.\n`, readFile(t, markdown))
	assert.NotContains(t, readFile(t, markdown), "Did not finish")
	reportschema.Check(t, []byte(printed.out))
}

func TestDestroyCheckThatBreaksOffSaysSoInBothReports(t *testing.T) {
	serve(t)
	for _, args := range [][]string{{"-f", "gone.json"}, {"--stack", ""}, {"--no-such-flag"}, {"-s", "a", "-f", "b"}, {"extra"}} {
		asJSON, markdown := tempFile(t, "report.json", ""), tempFile(t, "summary.md", "")
		t.Setenv("REPLACEGUARD_JSON", asJSON)
		t.Setenv("REPLACEGUARD_MARKDOWN", markdown)
		assert.Zero(t, run(t, "destroy-check", "-f", stackFile).code)

		assert.Equal(t, 2, run(t, append([]string{"destroy-check"}, args...)...).code, args)

		assert.Contains(t, readFile(t, asJSON), `"status": "not-checked"`, args)
		reportschema.Check(t, []byte(readFile(t, asJSON)))
		sections := strings.Split(readFile(t, markdown), "### ")
		if assert.Len(t, sections, 3, args) {
			assert.Contains(t, sections[2], "**Did not finish.**", args)
		}
	}
}

func TestDestroyCheckOnlyWarnsOfAReportThatCannotBeWritten(t *testing.T) {
	serve(t)
	plain := run(t, "destroy-check", "-f", stackFile)
	t.Setenv("REPLACEGUARD_JSON", filepath.Join(t.TempDir(), "missing", "report.json"))
	t.Setenv("REPLACEGUARD_MARKDOWN", t.TempDir())

	got := run(t, "destroy-check", "-f", stackFile)

	assert.Equal(t, outcome{0, plain.out, got.err}, got)
	assert.Regexp(t, `^replaceguard: warning: .*REPLACEGUARD_JSON.*report.json.*\nreplaceguard: warning: .*REPLACEGUARD_MARKDOWN.*\n$`, got.err)
}

func TestAReportNeverOverwritesAnInput(t *testing.T) {
	serve(t)
	text := readFile(t, stackFile)
	input := tempFile(t, "input.json", text)
	for _, variable := range []string{"REPLACEGUARD_JSON", "REPLACEGUARD_MARKDOWN"} {
		t.Run(variable, func(t *testing.T) {
			t.Setenv(variable, filepath.Dir(input)+"/./input.json")
			for _, args := range [][]string{
				{"-f", input}, {"-f" + input}, {"--file=" + input}, {"--no-such-flag", "-f", input},
				{"-f", stackFile, "--policy-pack-config", input},
			} {
				assertRefused(t, run(t, append([]string{"destroy-check"}, args...)...), variable+" names")
			}
			redirected, err := os.Open(input)
			require.NoError(t, err)
			assertRefused(t, runWith(t.Context(), redirected, "destroy-check", "-f", "-"), "which this run reads")
			require.NoError(t, redirected.Close())
			assert.Equal(t, text, readFile(t, input))
		})
	}
}
