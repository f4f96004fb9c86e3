package protocol

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/awsdeps"
	"replaceguard/internal/kinds"
	"replaceguard/internal/props/propstest"
	"replaceguard/plan"
	"replaceguard/tests/fakeaws"
)

func TestConcurrentCalls(t *testing.T) {
	for name, mode := range map[string]mode{"preview": previewing, "update": updating} {
		t.Run(name, func(t *testing.T) {
			s := scenario{mode: mode, config: remediate}
			for i := range 12 {
				name := fmt.Sprint("g", i)
				g := group(name, "name: "+name+", tags: {a: !secret hush-"+name+"}")
				s.before, s.outside = append(s.before, g), append(s.outside, balancer("lb-"+name, "$"+name))
				s.change, s.want = append(s.change, redescribed(g)), and(s.want, blocks("delete-blocked", name, "lb-"+name))
			}
			r := s.setUp(t)
			raised := make([][]diagnostic, len(r.engine.steps))
			var calls sync.WaitGroup
			for i, step := range r.engine.steps {
				calls.Go(func() { raised[i] = r.register(t, r.engine, step, nil) })
			}
			calls.Wait()
			r.verify(t, s.want, append(slices.Concat(raised...), r.finish(t, r.engine)...))
		})
	}
}

func TestCancelEndsALookup(t *testing.T) {
	r := scenario{before: stack{generated}, change: stack{generated.removed()}, config: "not-checked: {timeoutSeconds: 3600}", faults: []fakeaws.Fault{{Hang: true}}}.setUp(t)
	played := make(chan outcome)
	go func() { played <- r.play(t, r.engine) }()
	require.Eventually(t, func() bool { return len(r.aws.Calls()) > 0 }, time.Minute, time.Millisecond)
	require.NoError(t, r.Cancel(t.Context()))
	r.verify(t, unchecked("interrupted"), (<-played).violations)
}

func TestCancelReturnsOnceTheExportHasEnded(t *testing.T) {
	var ended atomic.Bool
	r := scenario{load: func(ctx context.Context, export []byte) (*plan.State, error) {
		defer ended.Store(true)
		defer time.Sleep(50 * time.Millisecond)
		return stateNeverComes(ctx, export)
	}}.setUp(t)
	require.NoError(t, r.Cancel(t.Context()))
	assert.True(t, ended.Load())
}

func TestAPanicInOneLookupLeavesTheOtherVerdicts(t *testing.T) {
	kind := kinds.Catalog().Type(string(vpcSubnet.typ)).Delete.Kind
	defer func(lookup awsdeps.Lookup) { kind.Lookup = lookup }(kind.Lookup)
	kind.Lookup = nil
	scenario{
		before: stack{generated, vpcSubnet}, outside: stack{shop}, change: stack{generated.removed(), vpcSubnet.removed()},
		want: and(blocks("delete-blocked", "web"), unchecked("a bug in replaceguard")),
	}.run(t)
}

func TestAStackAboveGRPCsDefaultLimit(t *testing.T) {
	before := stack{fixed, api}
	for i := range 6 {
		blob := declare("aws:s3/bucketObject:BucketObject", fmt.Sprint("blob", i), "")
		blob.inputs = blob.inputs.Set("content", property.New(strings.Repeat("x", 1<<20)))
		before = append(before, blob)
	}
	scenario{before: before, change: stack{redescribed(fixed)}, want: blocks("delete-blocked", "web")}.run(t)
}

// spoil replaces the value at one position, counted through every depth.
func spoil(inputs property.Map, position *int, with func(property.Value) property.Value) property.Map {
	fields := map[string]property.Value{}
	for key, value := range inputs.AllStable {
		fields[key] = propstest.Rewrite(value, func(v property.Value) (property.Value, bool) {
			if *position--; *position == -1 {
				return with(v), true
			}
			return v, false
		})
	}
	return property.NewMap(fields)
}

// TestOddValuesAtEveryDepth spoils each value of a program in turn. The pack must go on answering,
// and secrecy alone must not change its verdict.
func TestOddValuesAtEveryDepth(t *testing.T) {
	web := fixed.set("ingress: [{" + ssh + ", cidrBlocks: [10.1.0.0/16], self: true}]")
	s := scenario{
		before: stack{web, spare, api}, outside: stack{shop}, config: remediate + ", dangling-reference: disabled", want: blocks("delete-blocked", "web"),
		change: stack{redescribed(web), api, rule("vpn", "$spare", "cidrBlocks: [10.2.0.0/16]"), provider(defaultProvider, "region: us-east-1, assumeRoles: [{sessionName: x}]")},
	}
	replacement := func(text string) func(property.Value) property.Value {
		return func(property.Value) property.Value { return propstest.Parse(text) }
	}
	for name, odd := range map[string]func(property.Value) property.Value{
		"secret":  func(v property.Value) property.Value { return v.WithSecret(true) },
		"unknown": replacement("UNKNOWN"), "secret unknown": replacement("!secret UNKNOWN"),
		"null": replacement("null"), "number": replacement("-1.5"), "list": replacement("[[true], null]"), "object": replacement("{a: {}}"),
	} {
		for position, left := 0, -1; left < 0; position++ {
			spoiled := s
			spoiled.change, left = nil, position
			for _, r := range s.change {
				r.inputs = spoil(r.inputs, &left, odd)
				spoiled.change = append(spoiled.change, r)
			}
			t.Run(fmt.Sprint(name, position), func(t *testing.T) {
				r := spoiled.setUp(t)
				violations := r.play(t, r.engine).violations
				for _, v := range violations {
					assertFitToPrint(t, v.Message)
					assert.NotContains(t, v.Message, "a bug in replaceguard")
					assert.False(t, v.EnforcementLevel == apitype.Mandatory && v.PolicyName != "delete-blocked", v.Message)
				}
				if assert.NotEmpty(t, violations, "the group is held, whatever the value"); name == "secret" {
					r.verify(t, s.want, violations)
				}
			})
		}
	}
}
