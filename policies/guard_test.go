package policies

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/props"
	"replaceguard/internal/props/propstest"
	"replaceguard/internal/safetext"
	"replaceguard/plan"
)

func TestAPanicInOnePolicyLeavesTheOthersAndIsReported(t *testing.T) {
	const urn = "urn:pulumi:dev::shop::" + typeGroup + "::web"
	inputs := propstest.Value("{name: web}")
	audit := plan.Stack{Catalog: Catalog}.Audit(
		[]*plan.Registration{{URN: urn, Type: typeGroup, Inputs: func() props.Value { return inputs }, Defaults: []string{}}},
		[]*plan.Survivor{{URN: urn, Type: typeGroup, Outputs: inputs}},
	)
	secrets := &safetext.Secrets{}
	secrets.Collect(propstest.Value("!secret hunter2"))
	guard := NewGuard(NewConfig(nil), nil, secrets)
	broken := &Policy{Name: "broken", check: func(*review) []finding { panic("cannot read hunter2") }}
	guard.policies = slices.Insert(guard.policies, 0, broken)

	violations := guard.Judge(t.Context(), audit, nil)

	require.Len(t, violations, 2)
	assert.Equal(t, []*Policy{fixedName, notChecked}, []*Policy{violations[0].Policy, violations[1].Policy})
	assert.Contains(t, violations[1].Message, "broken")
	assert.Contains(t, violations[1].Message, "cannot read [secret]")
	assert.False(t, violations[1].Blocks)
}
