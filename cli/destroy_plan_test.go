package cli

import (
	"cmp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/model"
	"replaceguard/internal/results"
	"replaceguard/plan"
	"replaceguard/policies"
	"replaceguard/tests/fakeaws"
	"replaceguard/tests/reportschema"
)

// The lab follows the plans against real provider code. These tests have the cases that it cannot show.

// planOf returns the text from the plan's heading on, or "" if there is no plan.
func planOf(t *testing.T, state, config string, flags ...string) string {
	args := []string{"destroy-check", "--file", "-", "--policy-pack-config", tempFile(t, "config.json", config)}
	got := runWith(t.Context(), strings.NewReader(state), append(args, flags...)...)
	require.Empty(t, got.err)
	_, text, _ := strings.Cut(got.out, "\nPlan to destroy the stack")
	return text
}

func fullBucket(w *fakeaws.World) {
	w.AddBucket("shop-files").Objects = []fakeaws.Object{{Key: "a", Version: "1"}}
}

var forcedBucket = record("aws:s3/bucket:Bucket", "files", "shop-files", `"outputs": {"forceDestroy": true},`)

func TestThePlanForEachSituation(t *testing.T) {
	const retains, forces = "set the option `retainOnDelete: true`", "set `forceDestroy: true`"
	vault := record("aws:backup/vault:Vault", "vault", "vault", "")
	ofBucket := `"dependencies": ["urn:pulumi:prod::shop::aws:s3/bucket:Bucket::files"],`
	for name, c := range map[string]struct {
		records      []string
		build        func(*fakeaws.World)
		config, data string
		denied       string
		says, omits  []string
	}{
		"a full bucket is kept":    {records: []string{filesBucket}, says: []string{retains, "with 1 deployment"}, omits: []string{forces}},
		"a full bucket is deleted": {records: []string{filesBucket}, data: "delete", says: []string{forces}, omits: []string{retains}},
		"nothing stands in the way of deleting": {
			records: []string{forcedBucket}, data: "delete", says: []string{"1. Destroy the stack."}, omits: []string{"2. "},
		},
		"data is kept although data-loss is disabled": {
			records: []string{forcedBucket}, config: `{"data-loss": "disabled"}`, says: []string{retains},
		},
		"data is kept although AWS does not say what it is": {
			records: []string{forcedBucket}, denied: "s3:ListBucketVersions", says: []string{retains},
		},
		"skipped data is named": {
			records: []string{forcedBucket}, build: balancer, config: `{"delete-blocked": {"skipKinds": ["S3 bucket"]}}`,
			says: []string{"It does not keep the data of \"files\", because of `skipKinds`."}, omits: []string{retains},
		},
		"a gap is admitted": {records: []string{filesBucket}, denied: "ec2:DescribeNetworkInterfaces", says: []string{"steps may be missing"}},
		"a rule comes first": {
			records: []string{filesBucket}, config: `{"change-denied": {"deny": [{"types": ["aws:ecs:Service"]}]}}`,
			says: []string{"1. Get the destroy approved"},
		},
		"to keep data needs no approval": {
			records: []string{forcedBucket}, config: `{"data-loss": "mandatory"}`, says: []string{retains}, omits: []string{"approved"},
		},
		"to delete data does": {records: []string{forcedBucket}, config: `{"data-loss": "mandatory"}`, data: "delete", says: []string{"approved"}},
		"an object that others write stays with its bucket": {
			records: []string{forcedBucket, record("aws:s3/bucketObjectv2:BucketObjectv2", "notes", "shop-files/a",
				ofBucket+`"ignoreChanges": ["content"], "outputs": {"bucket": "shop-files", "key": "a"},`)},
			says: []string{`"notes": ` + retains + ", since something other than Pulumi writes its contents"},
		},
		"the database of a kept table stays": {
			records: []string{
				record("aws:timestreamwrite/database:Database", "metrics", "metrics", ""),
				record("aws:timestreamwrite/table:Table", "cpu", "cpu:metrics",
					`"dependencies": ["urn:pulumi:prod::shop::aws:timestreamwrite/database:Database::metrics"],`),
			},
			says: []string{`aws:timestreamwrite:Database "metrics": ` + retains + `, since "cpu" stays`},
		},
		"memcached has no snapshots": {
			records: []string{record("aws:elasticache/cluster:Cluster", "cache", "cache", `"protect": true, "outputs": {"engine": "memcached"},`)},
			config:  `{"data-loss": "disabled"}`, says: []string{retains}, omits: []string{"finalSnapshotIdentifier"},
		},
		"a loss that will block after the deployment": {
			records: []string{filesBucket}, config: `{"data-loss": "mandatory"}`, data: "delete", says: []string{"get the loss approved"},
		},
		"a vault may be full, and is kept":    {records: []string{vault}, says: []string{retains}, omits: []string{forces}},
		"a vault may be full, and is deleted": {records: []string{vault}, data: "delete", says: []string{forces + ", to delete all its recovery"}},
		"a replica can have no final snapshot": {
			records: []string{record("aws:rds/instance:Instance", "replica", "db-replica",
				`"outputs": {"replicateSourceDb": "db", "finalSnapshotIdentifier": "last"},`)},
			config: `{"data-loss": "disabled"}`, says: []string{"set `skipFinalSnapshot: true`"},
		},
		"an instance's termination protection is turned off": {
			records: []string{record("aws:ec2/instance:Instance", "host", "i-0a1b2c3d", `"outputs": {"disableApiTermination": true},`)},
			data:    "delete", says: []string{"set `disableApiTermination: false`"},
		},
		"a library's resource needs a transform": {
			records: []string{
				`{"urn": "urn:pulumi:prod::shop::awsx:ecr:Repository::site", "type": "awsx:ecr:Repository"}`,
				strings.Replace(
					record("aws:s3/bucket:Bucket", "files", "shop-files", `"parent": "urn:pulumi:prod::shop::awsx:ecr:Repository::site",`),
					"::aws:s3", "::awsx:ecr:Repository$aws:s3", 1),
			},
			says: []string{`in "site": ` + retains, "use a transform"},
		},
		"a task that may end is not deleted": {
			build: func(w *fakeaws.World) { w.AddTask(fakeaws.Task{Groups: inWeb}) },
			says:  []string{"1. Look at what may still be in the way"}, omits: []string{"aws "},
		},
		"an attached interface has no command": {
			build: func(w *fakeaws.World) {
				w.AddInterface(fakeaws.Interface{Groups: inWeb, Instance: w.AddInstance(fakeaws.Instance{}), DeviceIndex: 1})
			},
			says: []string{`Take network interface`, `off security group "web"`}, omits: []string{"aws "},
		},
		"a holder of another stack is changed there": {
			build: func(w *fakeaws.World) {
				w.AddInterface(fakeaws.Interface{Groups: inWeb, Tags: map[string]string{"pulumi:project": "data", "pulumi:stack": "prod"}})
			},
			says: []string{"The tags name Pulumi stack data/prod, so make the change there."}, omits: []string{"aws "},
		},
	} {
		t.Run(name, func(t *testing.T) {
			server := serve(t, service, fullBucket)
			if c.build != nil {
				server.Edit(c.build)
			}
			if c.denied != "" {
				deny(server, c.denied)
			}
			state := readFile(t, stackFile)
			if c.records != nil {
				state = withRecords(t, c.records...)
			}

			text := planOf(t, state, c.config, "--data", cmp.Or(c.data, "keep"))

			for _, want := range c.says {
				assert.Contains(t, text, want)
			}
			for _, unwanted := range c.omits {
				assert.NotContains(t, text, unwanted)
			}
		})
	}
}

func TestNobodysHolderIsRemovedForAGroupThatStays(t *testing.T) {
	serve(t, service, func(w *fakeaws.World) { w.AddInterface(fakeaws.Interface{Groups: inWeb}) })

	text := planOf(t, editedStack(t, [2]string{`"retainOnDelete": false`, `"retainOnDelete": true`}), "")

	assert.Contains(t, text, `security group "web": set the option `+"`retainOnDelete: true`"+`, since "api" stays and uses it.`)
	assert.NotContains(t, text, "network interface")
	assert.Contains(t, planOf(t, readFile(t, stackFile), ""), "aws ec2 delete-network-interface")
}

func TestAPlanHasNoCommandThatWouldShowASecret(t *testing.T) {
	for name, c := range map[string]struct{ role, policy, fields string }{
		"an encrypted name of the role": {"hunter2", "logs", `"outputs": {"name": ` + encrypted + `},`},
		"a secret name of the role":     {"hunter2", "logs", `"outputs": {"name": ` + revealed + `},`},
		"a secret in a policy's name":   {"app", "for-hunter2", `"outputs": {"description": ` + revealed + `},`},
	} {
		t.Run(name, func(t *testing.T) {
			serve(t, func(w *fakeaws.World) { w.AddEntity("Role", c.role).Inline = []string{c.policy} })
			state := withRecords(t, record("aws:iam/role:Role", "role", c.role, c.fields))

			text := planOf(t, state, "")

			assert.Contains(t, text, "The command is not shown")
			assert.NotContains(t, text+runWith(t.Context(), strings.NewReader(state), "destroy-check", "-f", "-", "--json").out, "hunter2")
		})
	}
}

func TestAPlanNamesTheStackAsTheUserDid(t *testing.T) {
	serve(t, balancer)
	state := readFile(t, stackFile)
	fakePulumi(t, "v3.277.0", map[string]string{"prod": state, "acme/prod": state})

	for flags, destroy := range map[string]string{
		"--stack acme/prod": "pulumi destroy --stack='acme/prod'", "--file " + stackFile: "pulumi destroy --stack='prod'", "": "pulumi destroy",
	} {
		got := run(t, append([]string{"destroy-check", "--json"}, strings.Fields(flags)...)...)

		reportschema.Check(t, []byte(got.out))
		steps := parse[results.Report](t, got).Plan.Steps
		assert.Equal(t, []string{destroy}, steps[len(steps)-1].Commands)
	}
}

func TestAPlanLeavesTheStateAsItWas(t *testing.T) {
	serve(t, fullBucket)
	state, err := plan.Decode(strings.NewReader(withRecords(t, filesBucket)))
	require.NoError(t, err)
	_, _, coverage := policies.NewGuard(policies.NewConfig(nil), nil, nil).JudgeDestroy(t.Context(), state)

	keeping := coverage.Teardown(model.TeardownChoice{})
	deleting := coverage.Teardown(model.TeardownChoice{DeleteData: true})

	assert.NotEqual(t, keeping.Steps, deleting.Steps)
	assert.Equal(t, keeping, coverage.Teardown(model.TeardownChoice{}))
	assert.Equal(t, deleting, coverage.Teardown(model.TeardownChoice{DeleteData: true}))
}
