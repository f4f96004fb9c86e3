package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/awsdeps"
	"replaceguard/internal/doctor"
	"replaceguard/tests/fakeaws"
)

// fakePulumi puts a stand-in for the CLI on PATH. It lists and exports the given states, and prod is the selected stack.
func fakePulumi(t *testing.T, version string, states map[string]string) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in for pulumi is a shell script")
	}
	listing := []map[string]string{}
	exports := ""
	for name, state := range states {
		listing = append(listing, map[string]string{"name": name})
		if state != "" {
			exports += fmt.Sprintf("*--stack=%s) cat %s ;;\n", name, tempFile(t, "state.json", state))
		}
	}
	slices.SortFunc(listing, func(a, b map[string]string) int { return strings.Compare(a["name"], b["name"]) })
	listed, err := json.Marshal(listing)
	require.NoError(t, err)
	script := tempFile(t, "pulumi", fmt.Sprintf(`#!/bin/sh
case "$*" in
version) echo %s ;;
'stack ls --json'*) echo '%s' ;;
%s*--color=never) exec "$0" "$@" --stack=prod ;;
*) echo "error: no stack found" >&2; exit 1 ;;
esac`, version, listed, exports))
	t.Setenv("PATH", filepath.Dir(script)+string(os.PathListSeparator)+os.Getenv("PATH"))
}

// record returns one resource of a state, under the default provider, with any more fields.
func record(token, name, id, more string) string {
	return fmt.Sprintf(`{"urn": "urn:pulumi:prod::shop::%s::%s", "type": %[1]q, "custom": true, "id": %[3]q, %[4]s
		"provider": "urn:pulumi:prod::shop::pulumi:providers:aws::default::1"}`, token, name, id, more)
}

// withRecords returns the sample stack with more resources.
func withRecords(t *testing.T, records ...string) string {
	return editedStack(t, [2]string{"\n    ]", "," + strings.Join(records, ",") + "]"})
}

var filesBucket = record("aws:s3/bucket:Bucket", "files", "shop-files", "")

func bucket(w *fakeaws.World) { w.AddBucket("shop-files") }

func deny(server *fakeaws.Server, prefixes ...string) (denied []string) {
	for _, action := range awsdeps.Actions() {
		if slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(string(action), prefix) }) {
			denied = append(denied, string(action))
			server.Inject(fakeaws.Fault{Action: string(action), Code: "AccessDenied"})
		}
	}
	return denied
}

func coverageOf(stack doctorStack, policy string) doctor.Coverage {
	return stack.Checks[slices.IndexFunc(stack.Checks, func(c doctor.Coverage) bool { return c.Policy == policy })]
}

func TestDoctorFindsNothingWrong(t *testing.T) {
	server := serve(t, bucket)
	pet := record("random:index/randomPet:RandomPet", "pet", "a", "")
	fakePulumi(t, "v3.277.0", map[string]string{"prod": withRecords(t, filesBucket, pet)})

	text := run(t, "doctor")
	assert.Len(t, server.Calls().Actions(), len(awsdeps.Actions())+1)
	report := parse[doctorReport](t, run(t, "doctor", "--json"))

	assert.Equal(t, 0, text.code, text.out)
	assert.Contains(t, text.out, `Provider "default": account 123456789012, us-east-1`)
	assert.True(t, strings.HasSuffix(text.out, "\nEverything works.\n"))
	require.Len(t, report.Stacks, 1)
	stack := report.Stacks[0]
	assert.True(t, report.Works && stack.Works)
	assert.Equal(t, "prod", stack.Stack)
	assert.Equal(t, 4, stack.Resources)
	assert.Equal(t, map[string]int{"random:index/randomPet:RandomPet": 1}, stack.UncoveredTypes)
	assert.Equal(t, doctor.Coverage{Policy: "delete-blocked", Enabled: true, Covers: 2}, coverageOf(stack, "delete-blocked"))
	assert.Equal(t, 1, coverageOf(stack, "data-loss").Covers)
	assert.Zero(t, coverageOf(stack, "change-denied").Covers)
	assert.Empty(t, stack.Blind)
}

func TestDoctorNamesWhatDeniedServicesLeaveBlind(t *testing.T) {
	denied := deny(serve(t, bucket), "cognito-idp:", "ecr:", "iam:", "s3:")
	fakePulumi(t, "v3.277.0", map[string]string{"prod": withRecords(t, filesBucket)})

	text := run(t, "doctor", "--stack", "prod")
	stack := parse[doctorReport](t, run(t, "doctor", "--stack", "prod", "--json")).Stacks[0]

	assert.Equal(t, 2, text.code)
	_, document, _ := strings.Cut(text.out, "\n\n{")
	var printed doctor.Policy
	require.NoError(t, json.NewDecoder(strings.NewReader("{"+document)).Decode(&printed))
	assert.Equal(t, &printed, stack.Providers[0].MissingPolicy)
	var allowed []string
	for _, statement := range printed.Statement {
		assert.Regexp(t, `^[A-Za-z0-9]+$`, statement.Sid, "IAM refuses any other character")
		allowed = append(allowed, statement.Action...)
	}
	assert.Equal(t, denied, allowed)
	assert.Subset(t, stack.Blind, []doctor.Blind{
		{Policy: "delete-blocked", Noun: "S3 bucket", InStack: 1}, {Policy: "delete-blocked", Noun: "IAM role"},
		{Policy: "name-collision", Noun: "ECR repository"}, {Policy: "data-loss", Noun: "Cognito user pool"},
	})
	assert.NotContains(t, text.out, "security group")
	assert.Equal(t, doctor.Coverage{Policy: "delete-blocked", Enabled: true, Covers: 2, Blind: 1}, coverageOf(stack, "delete-blocked"))
}

func TestDoctorTriesOnlyWhatTheConfigurationUses(t *testing.T) {
	server := serve(t, bucket)
	denied := deny(server, "s3:", "kms:")
	fakePulumi(t, "v3.277.0", map[string]string{"prod": withRecords(t, filesBucket)})
	config := `{"data-loss": "disabled", "delete-blocked": {"skipKinds": ["S3 bucket"]}, "change-denied": {"deny": [{"moreThan": 9}]}}`

	got := run(t, "doctor", "--json", "--policy-pack-config", tempFile(t, "config.json", config))

	assert.Zero(t, got.code, got.out)
	for _, action := range denied {
		assert.Empty(t, server.Calls().Of(action))
	}
	stack := parse[doctorReport](t, got).Stacks[0]
	assert.Equal(t, doctor.Coverage{Policy: "data-loss"}, coverageOf(stack, "data-loss"))
	assert.Equal(t, 1, coverageOf(stack, "delete-blocked").Covers)
	assert.Equal(t, 3, coverageOf(stack, "change-denied").Covers)
}

func TestDoctorReportsEachProblem(t *testing.T) {
	provider := func(inputs string) [2]string { return [2]string{`"region": "us-east-1"`, inputs} }
	for name, c := range map[string]struct {
		version, config, stack string
		edit                   [2]string
		fault                  fakeaws.Fault
		says                   string
	}{
		"a CLI that is too old":    {version: "v3.150.0", says: "problem  Pulumi CLI: 3.150.0 tells a policy pack too little"},
		"a CLI that catches less":  {version: "v3.197.0", says: "so less is caught: upgrade to 3.255.0"},
		"no version":               {version: "hello", says: "printed no version number"},
		"a trailing comma":         {config: `{"all": "advisory",}`, says: "problem  Configuration: "},
		"an unknown setting":       {config: `{"data-loss": {"stack": []}}`, says: `no setting "stack"`},
		"no live checks":           {config: `{"delete-blocked": {"liveChecks": false}}`, says: "`liveChecks` is false"},
		"no such stack":            {stack: "typo", says: "problem  State of typo: `pulumi stack export` failed: no stack found"},
		"another account":          {edit: provider(`"accessKey": "other-key", "secretKey": "a"`), says: "for account " + otherAccount},
		"encrypted credentials":    {edit: provider(`"accessKey": ` + encrypted), says: "--show-secrets"},
		"a secret profile":         {edit: provider(`"profile": ` + revealed), says: `the AWS profile "[secret]" does not exist`},
		"expired credentials":      {fault: fakeaws.Fault{Code: "ExpiredToken"}, says: "have expired"},
		"a bucket that is gone":    {edit: [2]string{"\n    ]", "," + filesBucket + "]"}, says: "not known, because AWS did not find"},
		"a service that is broken": {fault: fakeaws.Fault{Action: "lambda:ListFunctions", Code: "OptInRequired"}, says: "security group (1 in"},
		"a service that hangs": {
			fault: fakeaws.Fault{Action: "glue:GetTables", Hang: true}, config: `{"not-checked": {"timeoutSeconds": 5}}`,
			says: "glue:GetTables: failed, because AWS did not answer before the deadline",
		},
	} {
		t.Run(name, func(t *testing.T) {
			serve(t).Inject(c.fault)
			fakePulumi(t, cmp.Or(c.version, "v3.277.0"), map[string]string{"prod": editedStack(t, c.edit)})

			got := run(t, "doctor", "--stack", cmp.Or(c.stack, "prod"), "--policy-pack-config", tempFile(t, "config.json", c.config))

			assert.Equal(t, 2, got.code)
			assert.Contains(t, got.out, c.says)
			assert.Contains(t, got.out, "Not everything works")
			assert.NotContains(t, got.out, "hunter2")
		})
	}
}

func TestDoctorWithoutThePulumiCLI(t *testing.T) {
	serve(t)
	t.Setenv("PATH", t.TempDir())

	got := run(t, "doctor", "--file", stackFile)

	assert.Equal(t, 2, got.code)
	assert.Contains(t, got.out, "problem  Pulumi CLI: `pulumi` is not on PATH")
	assert.Contains(t, got.out, "ok       Its IAM actions")
}

func TestDoctorTriesEachProviderInEachOfItsRegions(t *testing.T) {
	serve(t).Inject(fakeaws.Fault{Key: "other-key", Action: "ec2:DescribeSubnets", Code: "UnauthorizedOperation"})
	fakePulumi(t, "v3.277.0", map[string]string{"prod": withRecords(t,
		record("aws:ec2/securityGroup:SecurityGroup", "far", "sg-eeeeeeee", `"outputs": {"region": "eu-west-1"},`),
		record("aws:iam/role:Role", "role", "role", ""),
		record("pulumi:providers:aws", "other", "2", `"inputs": {"accessKey": "other-key", "secretKey": "a"},`),
	)})

	var found []string
	for _, p := range parse[doctorReport](t, run(t, "doctor", "--json")).Stacks[0].Providers {
		found = append(found, fmt.Sprint(p.Name, " ", p.Account, " ", p.Region, " ", p.Resources, " ", p.MissingPolicy != nil))
	}

	assert.Equal(t, []string{
		"default 123456789012 eu-west-1 1 false", "default 123456789012 us-east-1 3 false", "other " + otherAccount + " us-east-1 0 true",
	}, found)
}

func TestDoctorOfAnEmptyStackTriesTheEnvironment(t *testing.T) {
	deny(serve(t), "iam:ListRoles")
	fakePulumi(t, "v3.277.0", map[string]string{"prod": `{"version": 3, "deployment": {}}`})

	got := run(t, "doctor")

	assert.Equal(t, 2, got.code)
	assert.Contains(t, got.out, "The environment's credentials")
	assert.Contains(t, got.out, "iam:ListRoles: denied")
}

func TestDoctorEndsWithALineForEachStack(t *testing.T) {
	serve(t)
	stranger := editedStack(t, [2]string{`"region": "us-east-1"`, `"accessKey": "other-key", "secretKey": "a"`})
	fakePulumi(t, "v3.277.0", map[string]string{"prod": readFile(t, stackFile), "acme/dev": stranger, "locked": ""})

	all := run(t, "doctor", "--all")

	assert.Equal(t, 2, all.code)
	_, lines, _ := strings.Cut(all.out, "\nStacks:\n")
	assert.Equal(t, `  acme/dev   problem   a provider's account cannot be asked
  locked     problem   the state cannot be read
  prod       ok        the checks cover 2 of 2 resources
`, lines)
	assert.Len(t, parse[doctorReport](t, run(t, "doctor", "-s", "prod", "-s", "locked", "-s", "prod", "--json")).Stacks, 2)
}

func TestDoctorPassesWhatNoCheckNeeds(t *testing.T) {
	deny(serve(t), "tag:")
	noAWS := `{"version": 3, "deployment": {"resources": [` + record("random:index/randomPet:RandomPet", "pet", "a", "") + `]}}`
	fakePulumi(t, "v3.277.0", map[string]string{"prod": readFile(t, stackFile), "other": noAWS})

	got := run(t, "doctor", "--all")

	assert.Zero(t, got.code)
	assert.Contains(t, got.out, `"tag:GetResources"`)
	assert.Contains(t, got.out, "AWS: not asked")
}
