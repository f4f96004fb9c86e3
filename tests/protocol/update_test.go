package protocol

import (
	"bytes"
	"cmp"
	"context"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"replaceguard/plan"
)

const (
	unpreviewed = "pulumi up --yes --skip-preview"
	previewed   = "pulumi up --yes"
	stopping    = "delete-blocked: {stopUnpreviewed: true}"
)

func (all scenarios) runAs(t *testing.T, command string) {
	for name, s := range all {
		s.mode, s.command = updating, cmp.Or(s.command, command)
		all[name] = s
	}
	all.run(t)
}

// TestUpdateAfterItsPreview has what an update says although its preview has passed, and the silence around that.
func TestUpdateAfterItsPreview(t *testing.T) {
	doomed, outsider := stack{redescribed(fixed)}, stack{shop}
	rejected := generated.set(`ingress: [{protocol: "-1", fromPort: 0, toPort: 65535, self: true}]`)
	second := group("db", "name: db")
	scenarios{
		"an outside holder stops a delete-first": {before: stack{fixed}, outside: outsider, change: doomed, want: blocks("delete-blocked", "web", "shop")},
		"so it does under an alias": {
			before: stack{fixed}, outside: outsider, change: stack{fixed.removed(), redescribed(fixed).named("front").with("alias: web")},
			want: blocks("delete-blocked", "front"),
		},
		"a holder of the stack may yet move": {before: stack{fixed, api}, change: doomed},
		"so stopUnpreviewed stops nothing":   {before: stack{fixed, api}, change: doomed, config: stopping},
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
		"a tainted group may be left out by --target": {
			command: previewed + " --target other", before: stack{fixed.with("taint: true")}, change: stack{fixed.with("untargeted: true")},
		},
		"a create-first whose old group was deleted by hand": {
			before: stack{fixed.with("vanished: true")}, change: stack{redescribed(fixed).with("deleteBeforeReplace: false")},
		},
		"rejected rules":                    {before: stack{generated}, change: stack{rejected}, want: blocks("rules-rejected", "web")},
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
	}.runAs(t, previewed)
}

func TestADeleteFirstWithNoPreview(t *testing.T) {
	held, doomed := stack{fixed, api}, stack{redescribed(fixed)}
	likely := []string{"this stack: api", "Unless this update also moves them", "remove `name`"}
	pasted := networkInterface("nic").set("securityGroups: [=web]")
	scenarios{
		"warns":                        {before: held, change: doomed, want: warns("delete-blocked", "web", likely...)},
		"is stopped on request":        {before: held, change: doomed, config: stopping, want: blocks("delete-blocked", "web", append(likely, "stopUnpreviewed")...)},
		"unless it is ignored":         {before: held, change: doomed, config: stopping, stackConfig: ignoreInStack, want: warns("delete-blocked", "web", "ignore")},
		"or the policy is advisory":    {before: held, change: doomed, config: "delete-blocked: {enforcementLevel: advisory, stopUnpreviewed: true}", want: warns("delete-blocked", "web")},
		"an outsider needs no setting": {before: stack{fixed}, outside: stack{shop}, change: doomed, want: blocks("delete-blocked", "web", "shop", "!Unless")},
		"a holder that did not wait is not stopped": {
			before: stack{fixed, pasted}, change: doomed, config: stopping, want: warns("delete-before-replace", "web", "has yet to be updated"),
		},
		"nor is an untraced one": {
			before: stack{fixed}, outside: stack{networkInterface("cache").set("requester: amazon-elasticache")}, change: doomed, config: stopping,
			want: warns("delete-before-replace", "web", "may"),
		},
		"nor one that nothing holds": {before: stack{fixed}, change: doomed, config: stopping, want: warns("delete-before-replace", "web", "Nothing blocks")},
	}.runAs(t, unpreviewed)
	scenarios{
		"an unread command line stops nothing": {before: held, change: doomed, config: stopping, want: warns("delete-blocked", "web", "cannot tell")},
	}.runAs(t, "")
}

func TestLevelsWithNoPreview(t *testing.T) {
	doomed, existing := stack{redescribed(fixed)}, stack{fixed.named("existing")}
	scenarios{
		"delete-before-replace stops": {before: stack{fixed}, change: doomed, config: "delete-before-replace: mandatory", want: blocks("delete-before-replace", "web")},
		"fixed-name warns":            {change: stack{fixed}, want: warns("fixed-name", "web")},
		"fixed-name stops":            {change: stack{fixed}, config: "fixed-name: mandatory", want: blocks("fixed-name", "web")},
		"but not an unchanged name":   {before: stack{fixed}, config: "fixed-name: mandatory", offline: true},
		"a name that exists is named": {outside: existing, change: stack{fixed}, want: warns("name-collision", "web", "$existing", "import")},
		"an import is never stopped": {
			outside: existing, change: stack{fixed.with("import: existing")}, config: "fixed-name: mandatory", want: warns("name-collision", "web"),
		},
	}.runAs(t, unpreviewed)
}

func TestWhatAnUpdateCouldNotSee(t *testing.T) {
	const strict = "not-checked: mandatory"
	old, retained := group("old", ""), generated.with("retainOnDelete: true")
	scenarios{
		"a removal":          {before: stack{generated}, change: gone(generated), config: strict, want: unchecked("$web"), offline: true},
		"a create-first":     {before: stack{generated}, change: stack{redescribed(generated)}, config: strict, want: unchecked("$web"), offline: true},
		"both, said once":    {before: stack{generated, old}, change: stack{redescribed(generated), old.removed()}, want: unchecked("anything")},
		"a retained removal": {before: stack{retained}, change: gone(retained)},
		"a removed holder":   {before: stack{generated, api}, change: gone(api), offline: true},
		"an edit":            {before: stack{fixed, api}, change: stack{fixed.set("tags: {a: b}")}, config: strict, offline: true},
		"no state":           {before: stack{generated}, change: gone(generated), load: noState, config: strict, want: unchecked("the backend is down")},
	}.runAs(t, unpreviewed)
}

// An older CLI does not say that a run is a preview.
func TestAPreviewIsToldByItsCommandLine(t *testing.T) {
	s := scenario{command: "pulumi preview", before: stack{fixed, api}, change: stack{redescribed(fixed)}}
	e := newEngine(s)
	s.startAWS(t, e.cloud).Setenv(t.Setenv)
	r := rig{pack: serve(t, s.loader(e.export(t))), engine: e}
	r.start(t, scenario{mode: updating})
	r.verify(t, blocks("delete-blocked", "web", "waits for the new"), r.play(t, e).violations)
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
