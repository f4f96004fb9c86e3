package protocol

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/version"
	"replaceguard/plan"
)

func withNoStack(t *testing.T) pack {
	return serve(t, func(context.Context, string, string, string) (plan.Stack, error) {
		t.Error("the state was asked for")
		return plan.Stack{}, errors.New("no stack")
	})
}

func TestMetadataNeedsNoStack(t *testing.T) {
	p := withNoStack(t)
	plugin, err := p.GetPluginInfo(t.Context())
	require.NoError(t, err)
	assert.Equal(t, version.Number, plugin.Version.String())

	info, err := p.GetAnalyzerInfo(t.Context())
	require.NoError(t, err)
	assert.Equal(t, []string{"replaceguard", version.Number}, []string{info.Name, info.Version})
	var names, mandatory []string
	for _, policy := range info.Policies {
		if names = append(names, policy.Name); policy.EnforcementLevel == apitype.Mandatory {
			mandatory = append(mandatory, policy.Name)
		}
		assert.NotContains(t, []string{policy.Description, policy.RemediationSteps, string(policy.Severity)}, "", policy.Name)
		shown := fmt.Sprint(policy.Description, policy.RemediationSteps, policy.ConfigSchema.Properties)
		assert.NotContains(t, shown, "](", "Pulumi shows this text away from the manual, where a link leads nowhere")
		assert.Contains(t, policy.ConfigSchema.Properties, "ignore", policy.Name)
	}
	assert.Equal(t, slices.Sorted(maps.Keys(triggers)), names, "every policy needs a trigger")
	assert.Equal(t, []string{"change-denied", "delete-blocked", "name-collision", "rules-rejected", "silent-delete", "update-rejected"}, mandatory)
}

func TestTheEngineRefusesMalformedConfiguration(t *testing.T) {
	p := withNoStack(t)
	for _, config := range []string{"ignore: [web]", "ignore: all", `liveChecks: "no"`, "timeoutSeconds: 0"} {
		_, mistakes := p.reconcile(t, "delete-blocked: {"+config+"}")
		assert.Len(t, mistakes, 1, config)
	}
}

func TestMisspelledConfigurationIsReported(t *testing.T) {
	scenarios{
		"a key":    {config: "delete-blocked: {livechecks: false}", want: unchecked("livechecks")},
		"a policy": {config: "delete-block: advisory, not-checked: mandatory", want: unchecked("delete-block")},
	}.run(t)
}
