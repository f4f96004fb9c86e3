package protocol

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/awsdeps"
	"replaceguard/policies"
	"replaceguard/tests/fakeaws"
)

func releasedActions(t *testing.T) []string {
	text, err := os.ReadFile("testdata/iam-policy-0.1.0.json")
	require.NoError(t, err)
	var policy struct{ Statement []struct{ Action []string } }
	require.NoError(t, json.Unmarshal(text, &policy))
	return policy.Statement[0].Action
}

// underReleasedPolicy denies every action that the IAM policy of release 0.1.0 does not allow.
func underReleasedPolicy(t *testing.T) (faults []fakeaws.Fault) {
	allowed := releasedActions(t)
	for _, action := range awsdeps.Actions() {
		if !slices.Contains(allowed, string(action)) {
			faults = append(faults, denied(string(action))...)
		}
	}
	return faults
}

func TestUnderTheReleasedIAMPolicyNoSafeDeleteIsBlocked(t *testing.T) {
	for _, kind := range policies.Kinds() {
		s := exampleOf(kind)
		for name, running := range map[string]bool{"preview": false, "update": true} {
			t.Run(kind.Noun+"/"+name, func(t *testing.T) {
				free := s.free()
				if running {
					free = scenario{mode: updating, command: "up --skip-preview", before: s.with(s.held), change: stack{s.held.replacedBy(s.ReplacedBy)}}
				}
				free.config, free.faults = "not-checked: mandatory", underReleasedPolicy(t)
				r := free.setUp(t)
				assertNoBlock(t, r.play(t, r.engine).violations)
				assert.False(t, !running && len(r.aws.Calls()) == 0, "nothing was asked")
			})
		}
	}
}

func TestSettingsForAnUpgrade(t *testing.T) {
	const action = "s3:ListBucketVersions"
	all := scenarios{
		"a newer action only warns": {config: "not-checked: mandatory", faults: denied(action), want: unchecked(action)},
		"until it is required": {
			config: "not-checked: {enforcementLevel: mandatory, requireAllActions: true}", faults: denied(action), want: blocks("not-checked", "", action),
		},
		"another failure of it is a gap like any other": {
			config: "not-checked: mandatory", faults: []fakeaws.Fault{{Action: action, Code: "InvalidRequest"}}, want: blocks("not-checked", "", action),
		},
		"a kind that is skipped": {config: "not-checked: {skipKinds: [S3 bucket]}", offline: true},
		"another that is":        {config: "not-checked: {skipKinds: [VPC]}", want: blocks("delete-blocked", "files")},
	}
	for name, s := range all {
		s.before, s.outside, s.change = stack{files}, stack{upload}, gone(files)
		all[name] = s
	}
	all.run(t)
}
