package policies

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/props"
	"replaceguard/internal/props/propstest"
	"replaceguard/internal/safetext"
	"replaceguard/plan"
)

func named(name string) *Policy {
	return All()[slices.IndexFunc(All(), func(p *Policy) bool { return p.Name == name })]
}

func newGroup(inputs string) *plan.Registration {
	const typ = "aws:ec2/securityGroup:SecurityGroup"
	return &plan.Registration{
		URN: "urn:pulumi:dev::shop::" + typ + "::web", Type: typ, Defaults: []string{}, Inputs: func() props.Value { return propstest.Value(inputs) },
	}
}

func TestConfigurationReachesTheGuard(t *testing.T) {
	config := NewConfig(map[string]PolicyConfig{"not-checked": {Level: Mandatory, Properties: propstest.Value("{timeoutSeconds: 3, typo: 1}")}})
	assert.Equal(t, 3*time.Second, config.Timeout())
	assert.Len(t, config.Mistakes, 1)

	violations := NewGuard(config, nil, &safetext.Secrets{}).Judge(t.Context(), plan.Stack{}.Audit(nil, nil), errors.New("no backend"))
	require.Len(t, violations, 1)
	assert.Same(t, named("not-checked"), violations[0].Policy)
	assert.True(t, violations[0].Blocks)
	assert.Contains(t, violations[0].Message, "no backend")
}

func TestAStepReportsOnlyWhatIsCertain(t *testing.T) {
	running := plan.Stack{State: &plan.State{}, Catalog: Catalog}.Update()
	change := running.Register(newGroup(`{name: web, ingress: [{protocol: "-1", fromPort: 1, toPort: 2, self: true}]}`))
	violations := NewGuard(NewConfig(nil), nil, &safetext.Secrets{}).JudgeStep(t.Context(), running, change, nil)
	require.Len(t, violations, 1)
	assert.Same(t, named("rules-rejected"), violations[0].Policy)
	assert.Equal(t, change.URN, violations[0].URN)
}

func TestARemediationNamesItsPolicy(t *testing.T) {
	guard := NewGuard(NewConfig(map[string]PolicyConfig{"rules-never-settle": {Level: Remediate}}), nil, &safetext.Secrets{})
	require.True(t, guard.Remediating())
	const every = "protocol: all, fromPort: 0, toPort: 0"
	_, by := guard.Remediate(newGroup("{ingress: [{"+every+", cidrBlocks: [10.0.0.0/16]}, {"+every+", cidrBlocks: [10.1.0.0/16]}]}"), nil)
	assert.Same(t, named("rules-never-settle"), by)
	_, by = guard.Remediate(newGroup("{}"), nil)
	assert.Nil(t, by)
}
