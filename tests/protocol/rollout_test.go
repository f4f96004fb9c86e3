package protocol

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// blockCount is what the jq command in docs/rollout.md prints.
type blockCount struct {
	Previews, NotChecked, Blocked    int
	BlockedByStack, FindingsByPolicy map[string]int
}

// countAsDocumented runs that command in dir, which has the folder "reports".
func countAsDocumented(t *testing.T, dir string) (count blockCount) {
	page, err := os.ReadFile("../../docs/rollout.md")
	require.NoError(t, err)
	_, arguments, found := strings.Cut(strings.ReplaceAll(string(page), "\r\n", "\n"), "```sh\njq ")
	require.True(t, found, "docs/rollout.md has no jq command")
	arguments, _, _ = strings.Cut(arguments, "\n```")

	command := exec.CommandContext(t.Context(), "sh", "-c", "jq "+arguments)
	command.Dir = dir
	output, err := command.CombinedOutput()
	require.NoError(t, err, "%s", output)
	require.NoError(t, json.Unmarshal(output, &count))
	return count
}

// previewsToCount has a certain finding of every policy, and the cases in which a mandatory policy does not block.
func previewsToCount(t *testing.T) scenarios {
	all := scenarios(maps.Clone(triggers))
	denial := all["change-denied"]
	denial.config = deny("{}")
	all["change-denied"], all["an approved change"] = denial, denial.approvedBy(denial.token(t))

	held := all["delete-blocked"]
	ignoredByStack, ignoredByPack, heldAndDenied := held, held, held
	ignoredByStack.stackConfig = ignoreInStack
	ignoredByPack.config = `delete-blocked: {ignore: ["` + webURN + `"]}`
	heldAndDenied.config = denial.config
	all["ignored by the stack"], all["ignored by the pack"], all["two blocks"] = ignoredByStack, ignoredByPack, heldAndDenied

	all["no change"] = scenario{before: stack{generated}}
	all["a delete that may fail"] = scenario{before: stack{fixed, api}, change: stack{fixed.replacedBy("description: UNKNOWN")}}
	all["a move"] = scenario{before: stack{appLogs, jobs}, change: stack{
		declare(componentType, "app", ""), appLogs.removed(), jobs.removed(),
		appLogs.named("app-logs").with("parent: app"), jobs.named("app-jobs").with("parent: app"),
	}}
	for _, ignored := range []string{"aws:cloudwatch/logGroup:LogGroup::app-logs", "aws:sqs/queue:Queue::app-jobs"} {
		partly := all["a move"]
		partly.stackConfig = `"replaceguard:ignore": "urn:pulumi:dev::shop::` + componentType + "$" + ignored + `"`
		all["a move that ignores "+ignored] = partly
	}
	return all
}

func TestTheRolloutPageCountsWhatTheDefaultsBlock(t *testing.T) {
	for _, program := range []string{"jq", "sh"} {
		if _, err := exec.LookPath(program); err != nil {
			require.Empty(t, os.Getenv("REPLACEGUARD_TEST_NO_SKIP"), "%s is not on PATH, and REPLACEGUARD_TEST_NO_SKIP is set", program)
			t.Skipf("%s is not on PATH", program)
		}
	}
	example, err := os.ReadFile("../../examples/config/advisory.json")
	require.NoError(t, err)
	advisory := strings.Trim(string(example), "{} \r\n")
	dir := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(dir, "reports"), 0o700))
	warnFirst := func(t *testing.T, s scenario, name string) {
		t.Setenv("REPLACEGUARD_JSON", filepath.Join(dir, "reports", name+".json"))
		s.config = strings.TrimSuffix(advisory+", "+s.config, ", ")
		assertNoBlock(t, s.played(t))
	}

	previews := previewsToCount(t)
	// Two previews are not known to be clear: the one with no state, and the delete that may fail.
	want := blockCount{Previews: len(previews), NotChecked: 2, FindingsByPolicy: map[string]int{}}
	for i, name := range slices.Sorted(maps.Keys(previews)) {
		t.Run(name, func(t *testing.T) {
			blocking := slices.DeleteFunc(previews[name].played(t), func(v diagnostic) bool { return v.EnforcementLevel != apitype.Mandatory })
			for _, v := range blocking {
				want.FindingsByPolicy[v.PolicyName]++
			}
			want.Blocked += min(len(blocking), 1)
			warnFirst(t, previews[name], fmt.Sprint("preview-", i))
		})
	}
	want.BlockedByStack = map[string]int{"shop/dev": want.Blocked}
	warnFirst(t, triggers["rules-rejected"].inUpdate(noPreview), "update")

	require.Positive(t, want.Blocked)
	assert.Equal(t, want, countAsDocumented(t, dir))
}
