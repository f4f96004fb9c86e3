package protocol

import (
	"bytes"
	"context"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"replaceguard/plan"
)

func TestUpdateWithoutAPreview(t *testing.T) {
	doomed, outsider := stack{redescribed(fixed)}, stack{shop}
	rejected := generated.set(`ingress: [{protocol: "-1", fromPort: 0, toPort: 65535, self: true}]`)
	second := group("db", "name: db")
	all := scenarios{
		"an outside holder stops a delete-first": {before: stack{fixed}, outside: outsider, change: doomed, want: blocks("delete-blocked", "web", "shop")},
		"so it does under an alias": {
			before: stack{fixed}, outside: outsider, change: stack{fixed.removed(), redescribed(fixed).named("front").with("alias: web")},
			want: blocks("delete-blocked", "front"),
		},
		"a holder of the stack may yet move": {before: stack{fixed, api}, change: doomed},
		"an untraced holder may be the stack's": {
			before: stack{fixed}, outside: stack{networkInterface("cache").set("requester: amazon-elasticache")}, change: doomed,
		},
		"a create-first is not judged":      {before: stack{generated}, outside: outsider, change: stack{redescribed(generated)}, offline: true},
		"a delete is not failed afterwards": {before: stack{generated}, outside: outsider, change: stack{generated.removed()}, offline: true},
		"an unchanged group":                {before: stack{fixed}, outside: outsider, change: stack{fixed.set("tags: {a: b}")}, offline: true},
		"a secret description cannot be compared": {
			before: stack{fixed.set("description: !secret hush-same")}, outside: outsider, offline: true,
		},
		"a create may be an import": {outside: stack{fixed.named("existing")}, change: stack{fixed.with("import: existing")}, offline: true},
		"a create-first meets its own name": {
			before: stack{fixed}, change: stack{redescribed(fixed).with("deleteBeforeReplace: false")}, want: blocks("name-collision", "web"),
		},
		"a tainted group may be left out by --target": {before: stack{fixed.with("taint: true")}, change: stack{fixed.with("untargeted: true")}},
		"a create-first whose old group was deleted by hand": {
			before: stack{fixed.with("vanished: true")}, change: stack{redescribed(fixed).with("deleteBeforeReplace: false")},
		},
		"rejected rules":                    {before: stack{generated}, change: stack{rejected}, want: blocks("rules-rejected", "web"), offline: true},
		"rejected rules on a new group":     {change: stack{rejected}, want: blocks("rules-rejected", "web")},
		"rejected rules that are not sent":  {before: stack{rejected}},
		"an advisory level lets it through": {before: stack{fixed}, outside: outsider, change: doomed, config: "delete-blocked: advisory", want: warns("delete-blocked", "web")},
		"an ignore list lets it through":    {before: stack{fixed}, outside: outsider, change: doomed, stackConfig: ignoreInStack, want: warns("delete-blocked", "web", "ignore")},
		"a denial is said once": {
			before: stack{fixed, second}, change: stack{redescribed(fixed), redescribed(second)}, env: withoutCredentials, want: unchecked("credentials"),
		},
		"not-checked fails closed": {
			before: stack{fixed}, change: doomed, env: withoutCredentials, config: "not-checked: mandatory", want: blocks("not-checked", "", "credentials"),
		},
		"no state": {before: stack{fixed, second}, outside: outsider, change: doomed, load: noState, want: unchecked("the backend is down"), offline: true},
	}
	for name, s := range all {
		s.mode = updating
		all[name] = s
	}
	all.run(t)
}

func TestUpdateReadsTheStateBeforeItsFirstStep(t *testing.T) {
	var read atomic.Bool
	r := scenario{mode: updating, load: func(_ context.Context, export []byte) (*plan.State, error) {
		time.Sleep(100 * time.Millisecond)
		read.Store(true)
		return plan.Decode(bytes.NewReader(export))
	}}.setUp(t)
	r.register(t, r.engine, r.engine.steps[0], nil)
	assert.True(t, read.Load())
}
