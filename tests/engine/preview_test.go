//go:build unix

package engine_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/tests/fakeaws"
	"replaceguard/tests/sandbox"
)

func TestOnlyThePackSeesThatAChangeIsDoomed(t *testing.T) {
	s := changedStack(t, doomed)
	assert.Contains(t, s.must("preview"), "1 to replace")
	assert.Contains(t, s.expect(preview(), blocked), "ECS service prod/api")
	s.expect(preview("--logflow", "--logtostderr", "-v=1"), blocked)

	s.write(fixed)
	s.expect(preview())
	s.expect([]string{"up", "--yes", "--policy-pack", pack()})
}

func TestAPreviewWithNothingRiskyCallsNoAWS(t *testing.T) {
	s := changedStack(t, strings.Replace(deployed, "desiredCount: 2", "desiredCount: 3", 1))
	assert.Contains(t, s.expect(preview()), "1 to update")
	assert.Empty(t, s.AWS.Calls())
}

func TestANewStackIsChecked(t *testing.T) {
	s := newStack(t)
	s.must("stack", "init", sandbox.Stack)
	s.write(deployed)
	s.expect(preview(), fixedName)
}

func TestAnUpdateWithoutAPreviewStopsBeforeTheDelete(t *testing.T) {
	s := changedStack(t, doomed)
	s.holdGroupFromOutside()
	assert.Contains(t, s.expect([]string{"up", "--yes", "--skip-preview", "--policy-pack", pack()}, blocked), "legacy")
	state := s.must("stack", "export")
	assert.Contains(t, state, `"Web traffic"`)
	assert.NotContains(t, state, "pendingReplacement")
}

func TestConfiguredLevels(t *testing.T) {
	s := changedStack(t, doomed)
	configured := func(config string) []string { return preview("--policy-pack-config", s.file("config.json", config)) }
	s.expect(configured(`{"delete-blocked": "advisory"}`), warned)
	s.expect(configured(`{"delete-blocked": "disabled"}`), "advisory delete-before-replace")
	s.expect(configured(`{"all": "disabled"}`))

	output, err := s.Pulumi(t.Context(), configured(`{"not-checked": {"timeoutSeconds": "soon"}}`)...)
	require.Error(t, err)
	assert.Contains(t, output, "timeoutSeconds")
}

func TestExampleConfigurations(t *testing.T) {
	s := changedStack(t, doomed)
	with := func(name string) []string { return preview("--policy-pack-config", example(name)) }
	s.expect(with("no-aws-access"), blocked, notChecked)
	assert.Empty(t, s.AWS.Calls())
	s.expect(with("advisory"), warned)
	s.expect(with("exception"), warned)
	s.expect(with("remediate-rules"), blocked)

	s.must("config", "set", "replaceguard:ignore", webURN)
	s.expect(preview(), warned)
	s.expect(with("fail-closed"), blocked)

	s.write(fixed)
	s.AWS.Inject(fakeaws.Fault{Action: "ec2:DescribeNetworkInterfaces", Code: "UnauthorizedOperation"})
	assert.Contains(t, s.expect(with("fail-closed"), "mandatory not-checked"), "ec2:DescribeNetworkInterfaces")
}

func TestAnAuditListsFixedNames(t *testing.T) {
	s := changedStack(t, deployed)
	assert.Contains(t, s.expect([]string{"policy", "analyze", "--policy-pack", pack()}, fixedName), "SecurityGroup: web")
	assert.Empty(t, s.AWS.Calls())

	s.write(fixed)
	s.must("up", "--yes", "--skip-preview")
	s.expect([]string{"policy", "analyze", "--policy-pack", pack()})
}

func TestAnAuditFindsRulesThatNeverSettle(t *testing.T) {
	s := newStack(t)
	state := filepath.Join(checkout, "tests/lab/states/merged-rules.json")
	output := s.expect([]string{"policy", "analyze", "--file", state, "--policy-pack", pack()}, "advisory rules-never-settle")
	assert.Contains(t, output, "ingress")
	assert.NotContains(t, output, "egress")
}
