package protocol

import (
	"bytes"
	"context"
	"errors"
	"testing"

	"replaceguard/plan"
	"replaceguard/tests/fakeaws"
)

func noState(context.Context, []byte) (*plan.State, error) {
	return nil, errors.New("the backend is down")
}

func stateNeverComes(ctx context.Context, _ []byte) (*plan.State, error) {
	<-ctx.Done()
	return nil, context.Cause(ctx)
}

func TestWithoutAWS(t *testing.T) {
	for name, c := range map[string]struct {
		without scenario
		cause   string
	}{
		"no credentials":    {scenario{env: withoutCredentials}, "credentials"},
		"liveChecks false":  {scenario{config: "delete-blocked: {liveChecks: false}"}, "liveChecks"},
		"a missing profile": {scenario{settings: "region: us-east-1, profile: nobody"}, "nobody"},
	} {
		all := scenarios{
			"the stack's own holder still blocks a delete-first": {
				before: stack{fixed, api}, change: stack{redescribed(fixed)}, want: and(blocks("delete-blocked", "web", "this stack: api"), unchecked(c.cause)),
			},
			"a delete-first is not called clear": {
				before: stack{fixed}, change: stack{redescribed(fixed)}, want: and(warns("delete-before-replace", "web", "!Nothing blocks"), unchecked(c.cause)),
			},
			"several changes are reported once": {
				before: stack{generated, spare, api}, change: stack{redescribed(generated), spare.removed()}, want: unchecked(c.cause, `"web"`, `"spare"`),
			},
			"nothing risky, nothing said": {before: stack{fixed, api}},
		}
		for name, s := range all {
			s.env, s.config, s.settings, s.offline = c.without.env, c.without.config, c.without.settings, true
			all[name] = s
		}
		t.Run(name, all.run)
	}
}

func TestWithoutState(t *testing.T) {
	before, change := stack{generated, api}, stack{redescribed(generated)}
	decoding := func(edit func([]byte) []byte) func(context.Context, []byte) (*plan.State, error) {
		return func(_ context.Context, export []byte) (*plan.State, error) {
			return plan.Decode(bytes.NewReader(edit(export)))
		}
	}
	scenarios{
		"the export fails": {before: before, change: change, load: noState, want: unchecked("the backend is down")},
		"the export hangs": {before: before, change: change, load: stateNeverComes, config: "not-checked: {timeoutSeconds: 0.1}", want: unchecked("timeoutSeconds")},
		"the export is cut short": {
			before: before, change: change, load: decoding(func(text []byte) []byte { return text[:len(text)/2] }), want: unchecked("cut short"),
		},
		"the loader panics": {
			before: before, change: change, load: func(context.Context, []byte) (*plan.State, error) { panic("broken") }, want: unchecked("broken"),
		},
		"the export is another stack's": {
			before: stack{generated, spare}, load: decoding(func(text []byte) []byte { return bytes.ReplaceAll(text, []byte(`"sg-0`), []byte(`"sg-1`)) }),
			want: unchecked("another stack"), offline: true,
		},
		"a new stack": {change: before, load: decoding(func([]byte) []byte { return []byte(`{"version":3,"deployment":null}`) }), offline: true},
		"a replacement is not taken for a collision": {
			before: stack{fixed}, change: stack{redescribed(fixed)}, load: noState, want: and(warns("name-collision", "web", "may fail"), unchecked("state")),
		},
		"rules are still judged": {
			change: stack{generated.set("egress: [{protocol: all, fromPort: 1, toPort: 1, self: true}]")}, load: noState,
			want: and(blocks("rules-rejected", "web"), unchecked("state")),
		},
		"unchanged rules are not taken for new ones": {
			before: stack{generated.set("egress: [{protocol: all, fromPort: 1, toPort: 1, self: true}]")}, load: noState,
			want: and(warns("rules-rejected", "web"), unchecked("state")),
		},
	}.run(t)
}

func TestNotCheckedCanFailClosed(t *testing.T) {
	const closed = "not-checked: mandatory"
	before, change := stack{generated}, stack{redescribed(generated)}
	scenarios{
		"on a denial":    {before: before, change: change, config: closed, faults: denied("ec2:DescribeNetworkInterfaces"), want: blocks("not-checked", "", "ec2:DescribeNetworkInterfaces")},
		"on no state":    {before: before, config: closed, load: noState, want: blocks("not-checked", "", "state")},
		"not when clear": {before: before, change: change, config: closed},
		"not for what can only dangle": {
			before: before, change: change, config: closed, faults: []fakeaws.Fault{{Action: "ec2:DescribeLaunchTemplateVersions", Code: "UnauthorizedOperation"}},
			want: unchecked("ec2:DescribeLaunchTemplateVersions"),
		},
		"not for an ignored resource": {before: before, change: change, config: closed, stackConfig: ignoreInStack, env: withoutCredentials, want: unchecked("credentials")},
	}.run(t)
}

func TestNothingRiskyCallsNoAWS(t *testing.T) {
	office := rule("office", "$web", "cidrBlocks: [10.0.0.0/8]")
	topic := declare("aws:sns/topic:Topic", "topic", "name: a")
	scenarios{
		"no change":               {before: stack{fixed, api, shop, office}, offline: true},
		"updates in place":        {before: stack{fixed, api}, change: stack{fixed.set("tags: {a: UNKNOWN}"), api.set("desiredCount: 3")}, offline: true},
		"a first deployment":      {change: stack{generated, api, shop, office}, offline: true},
		"other kinds come and go": {before: stack{fixed, topic, api}, change: stack{topic.replacedBy("name: b"), api.removed()}, offline: true},
	}.run(t)
}
