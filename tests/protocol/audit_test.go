package protocol

import (
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAudit(t *testing.T) {
	const every = `protocol: all, fromPort: 0, toPort: 0`
	const stored = `protocol: "-1", fromPort: 0, toPort: 0`
	// A refresh drops `__defaults` from the state, and so does a provider that is not configured.
	const refreshed = "unconfigured: true"
	merged := generated.
		set(`ingress: [{` + every + `, securityGroups: [sg-1]}, {` + every + `, securityGroups: [sg-2], self: true}], egress: [{` + stored + `, self: true}]`).
		with(`outputs: {ingress: [{` + stored + `, securityGroups: [sg-2, sg-1], self: true}]}`)
	all := scenarios{
		"a fixed name":          {before: stack{fixed, spare, api}, want: warns("fixed-name", "web")},
		"merged rules":          {before: stack{merged}, want: warns("rules-never-settle", "web", "`ingress`", "will", "!egress")},
		"rules the state lacks": {before: stack{generated.set("ingress: [" + office + "]").with("outputs: {ingress: []}")}, want: warns("rules-never-settle", "web", "may", "10.1.0.0/16")},
		"a fixed name after a refresh": {
			before: stack{fixed.with(refreshed)}, want: warns("fixed-name", "web", "not certain", "remove `name`, so that", "!namePrefix"),
		},
		"generated names after a refresh": {
			before: stack{group("web", "name: web-0a1b2c3").with(refreshed), group("db", "namePrefix: db-, name: db-20260101").with(refreshed)},
		},
		"a group that nothing can leave": {
			before: stack{declare("aws:rds/subnetGroup:SubnetGroup", "private", "name: private")}, want: warns("fixed-name", "private", "remove `name`, so that"),
		},
		"an ordinary stack": {before: stack{generated.set("ingress: [" + office + "]"), api, shop}},
	}
	for name, s := range all {
		s.mode, s.offline, s.load = auditing, true, noState
		all[name] = s
	}
	all.run(t)
}

// `pulumi policy analyze` configures a stack with no name when the pack has an ESC environment.
func TestAuditWithAnEmptyStackConfiguration(t *testing.T) {
	r := scenario{mode: auditing, before: stack{fixed}, load: noState}.setUp(t)
	_, err := r.wire.ConfigureStack(t.Context(), &pulumirpc.AnalyzerStackConfigureRequest{})
	require.NoError(t, err)
	r.verify(t, warns("fixed-name", "web"), r.play(t, r.engine).violations)
}

// Under `destroy --run-program` and `refresh --run-program`, no custom resource but a provider reaches Analyze.
func TestARunThatAnalyzedNoResourceIsNoPlan(t *testing.T) {
	r := scenario{before: stack{fixed, spare}, outside: stack{shop}, change: stack{fixed.removed()}}.setUp(t)
	for _, s := range r.engine.steps {
		if s.providerName() == "" {
			r.register(t, r.engine, s, nil)
		}
	}
	assert.Empty(t, r.finish(t, r.engine))
}

func TestAProgramThatRemovesEverythingIsAPlan(t *testing.T) {
	scenario{
		before: stack{fixed}, outside: stack{shop}, change: stack{provider(defaultProvider, "").removed(), fixed.removed()}, want: blocks("delete-blocked", "web"),
	}.run(t)
}
