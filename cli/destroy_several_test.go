package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/results"
	"replaceguard/tests/reportschema"
)

func threeStacks(t *testing.T) {
	serve(t, balancer)
	fakePulumi(t, "v3.277.0", map[string]string{
		"acme/prod": readFile(t, stackFile), "empty": `{"version": 3, "deployment": {}}`, "locked": "",
	})
}

func TestDestroyCheckEndsWithALineForEachStack(t *testing.T) {
	threeStacks(t)

	got := run(t, "destroy-check", "--all")

	assert.Equal(t, 1, got.code)
	each, lines, _ := strings.Cut(got.out, "\nStacks:\n")
	assert.Contains(t, each, "pulumi destroy --stack='acme/prod'\n")
	assert.Equal(t, "  acme/prod   blocked       1 finding; no check for 1 resource; a plan of 3 steps\n"+
		"  empty       clear\n"+
		"  locked      not-checked   `pulumi stack export` failed: no stack found\n", lines)
	assert.Equal(t, 2, run(t, "destroy-check", "-s", "locked", "-s", "empty").code)
	assert.Equal(t, 1, run(t, "destroy-check", "-s", "acme/prod", "-s", "empty").code)
	assert.Zero(t, run(t, "destroy-check", "-s", "empty", "-s", "empty").code)
}

func TestTheReportsOfSeveralStacksHaveThemAll(t *testing.T) {
	threeStacks(t)
	asJSON, markdown := tempFile(t, "report.json", ""), tempFile(t, "summary.md", "")
	t.Setenv("REPLACEGUARD_JSON", asJSON)
	t.Setenv("REPLACEGUARD_MARKDOWN", markdown)

	got := run(t, "destroy-check", "--all", "--json")

	assert.Equal(t, got.out, readFile(t, asJSON))
	assert.NotContains(t, got.out, "null")
	reportschema.Check(t, []byte(got.out))
	report := parse[results.Report](t, got)
	require.Len(t, report.Stacks, 3)
	assert.Equal(t, results.Blocked, report.Status)
	assert.Equal(t, report.Stacks[0].Findings, report.Findings)
	assert.Contains(t, report.Stacks[2].Error, "no stack found")
	assert.Regexp(t, "(?s)of .shop/prod.*Blocked.*of .empty.*Clear.*of .locked.*Did not finish", readFile(t, markdown))
	assert.Equal(t, 3, strings.Count(readFile(t, markdown), "### replaceguard"))
}

func TestAProjectWithNoStacksIsNotClear(t *testing.T) {
	fakePulumi(t, "v3.277.0", nil)
	assertRefused(t, run(t, "destroy-check", "--all"), "the project has no stacks")
	assertRefused(t, run(t, "doctor", "--all"), "the project has no stacks")
}
