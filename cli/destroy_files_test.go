package cli

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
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
	assert.Regexp(t, `(?s)^An earlier step\n### replaceguard: destroy\n.*Blocked.*load balancer shop.\]\(https://console.*### replaceguard: destroy\n.*Clear`, readFile(t, markdown))

	assertRefused(t, run(t, "destroy-check", "-f", "gone.json"), "open gone.json")
	assert.Contains(t, readFile(t, asJSON), `"status": "not-checked"`)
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
