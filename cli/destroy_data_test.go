package cli

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/results"
	"replaceguard/tests/fakeaws"
)

// stackWithData has a table, a secret and a retained queue, with any more fields for the table.
func stackWithData(t *testing.T, onTable string) string {
	const prefix = "urn:pulumi:prod::shop::"
	records := []string{`{"urn": "` + prefix + `pulumi:providers:aws::default", "type": "pulumi:providers:aws", "custom": true}`}
	serve(t, func(w *fakeaws.World) {
		for _, r := range []struct {
			store       *fakeaws.Store
			token, more string
		}{
			{w.AddStore(fakeaws.Table, "orders"), "aws:dynamodb/table:Table", onTable},
			{w.AddStore(fakeaws.Secret, "password"), "aws:secretsmanager/secret:Secret", ""},
			{w.AddStore(fakeaws.SQSQueue, "jobs"), "aws:sqs/queue:Queue", `"retainOnDelete": true,`},
		} {
			r.store.Count, r.store.Items = 3, []string{"current"}
			records = append(records, fmt.Sprintf(
				`{"urn": "%s%s::%s", "type": %[2]q, "custom": true, %[4]s "id": %q, "outputs": {"arn": %q, "name": %[3]q},
				  "provider": "%[1]spulumi:providers:aws::default::1"}`,
				prefix, r.token, r.store.Name, r.more, r.store.ID, r.store.ARN))
		}
	})
	return `{"version": 3, "deployment": {"resources": [` + strings.Join(records, ",") + `]}}`
}

func TestDestroyCheckListsWhatIsLostAndLeft(t *testing.T) {
	state := stackWithData(t, "")

	text := runWith(t.Context(), strings.NewReader(state), "destroy-check", "--file", "-")
	report := parse[results.Report](t, runWith(t.Context(), strings.NewReader(state), "destroy-check", "--file", "-", "--json"))

	assert.Zero(t, text.code)
	assert.NotContains(t, text.out, "[advisory]")
	_, lists, _ := strings.Cut(text.out, "Nothing blocks the destroy of the rest.")
	lists, _, _ = strings.Cut(lists, "\nPlan to destroy")
	assert.Equal(t, ` Resources of a covered kind: 1. Of other types: 1.

Will be lost:
  DynamoDB table "orders" (orders): all its items (about 3 items)
  secret "password" (password): its value and every earlier version

Left in AWS:
  secret "password" (password): the secret, unreadable, for 30 days, in which `+"`aws secretsmanager restore-secret`"+` brings it back
  queue "jobs" (jobs): all of it, since it is retained
`, lists)
	assert.Equal(t, results.Clear, report.Status)
	assert.Len(t, report.Findings, 2)
	require.Len(t, report.WillBeLost, 2)
	assert.Equal(t, "urn:pulumi:prod::shop::aws:dynamodb/table:Table::orders", report.WillBeLost[0].URN)
	assert.Len(t, report.LeftInAWS, 2)
}

func TestOnlyAMandatoryDataLossChangesTheExitCode(t *testing.T) {
	const production = `{"data-loss": {"enforcementLevel": "mandatory", "stacks": ["prod*"]}}`
	for name, c := range map[string]struct {
		onTable, config string
		code            int
		says, omits     string
	}{
		"mandatory":        {config: production, code: 1, says: "[mandatory] data-loss\nThe destroy deletes DynamoDB table"},
		"in another stack": {config: strings.Replace(production, "prod*", "live", 1), says: "Will be lost", omits: "[mandatory]"},
		"disabled":         {config: `{"data-loss": "disabled"}`, omits: "Will be lost", says: "Nothing blocks"},
		"a doubt": {
			onTable: `"deletedWith": "urn:pulumi:prod::shop::aws:secretsmanager/secret:Secret::password",`,
			config:  production, says: "This is not certain", omits: "[mandatory]",
		},
		"a refused delete": {
			onTable: `"protect": true,`, config: production, code: 1,
			says: `"orders" (orders): all of it, but only because its delete is refused`, omits: "[mandatory] data-loss",
		},
	} {
		t.Run(name, func(t *testing.T) {
			state := strings.NewReader(stackWithData(t, c.onTable))

			done := runWith(t.Context(), state, "destroy-check", "--file", "-", "--policy-pack-config", tempFile(t, "config.json", c.config))

			assert.Equal(t, c.code, done.code)
			assert.Contains(t, done.out, c.says)
			if c.omits != "" {
				assert.NotContains(t, done.out, c.omits)
			}
		})
	}
}
