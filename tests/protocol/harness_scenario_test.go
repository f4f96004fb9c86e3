package protocol

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/stretchr/testify/assert"

	"replaceguard/analyzer"
	"replaceguard/plan"
	"replaceguard/tests/fakeaws"
)

type mode int

const (
	previewing mode = iota
	updating
	auditing
)

// scenario is one run of the engine and everything that the pack must say in it.
type scenario struct {
	mode mode
	// refresh is whether the engine refreshes first. command is the CLI's command line, if the pack can read it.
	refresh bool
	command string
	// before exists in the state and in AWS, outside only in AWS. The program is before, with change laid over it by name.
	before, outside, change stack
	// settings are the default provider's, config is the pack's and stackConfig the stack's: each the inside of a YAML map.
	settings, config, stackConfig string

	// aws adds what no resource of a program stands for.
	aws      func(*cloud)
	faults   []fakeaws.Fault
	pageSize int
	// env changes the environment, which by default has credentials for the fake AWS.
	env func(*testing.T, *fakeaws.Server)
	// load replaces the reading of the state.
	load func(ctx context.Context, export []byte) (*plan.State, error)

	want []violation
	// offline requires that AWS is never called.
	offline bool
}

type scenarios map[string]scenario

// violation is one that must be raised. In its facts, $web is web's id, and a leading ! means "does not say".
type violation struct {
	policy, resource string
	level            apitype.EnforcementLevel
	facts            []string
}

func blocks(policy, resource string, facts ...string) []violation {
	return []violation{{policy, resource, apitype.Mandatory, facts}}
}

func warns(policy, resource string, facts ...string) []violation {
	return []violation{{policy, resource, apitype.Advisory, facts}}
}

func unchecked(facts ...string) []violation { return warns("not-checked", "", facts...) }

func and(lists ...[]violation) []violation { return slices.Concat(lists...) }

func (all scenarios) run(t *testing.T) {
	for _, name := range slices.Sorted(maps.Keys(all)) {
		t.Run(name, func(t *testing.T) { all[name].run(t) })
	}
}

// apartFromData disables data-loss, for scenarios that delete a database or a queue only to test another policy.
func (all scenarios) apartFromData() scenarios {
	for name, s := range all {
		s.config = strings.TrimSuffix("data-loss: disabled, "+s.config, ", ")
		all[name] = s
	}
	return all
}

// rig is a scenario that is set up and ready for its first resource.
type rig struct {
	pack
	engine *engine
	aws    *fakeaws.Server
}

func (s scenario) run(t *testing.T) (outcome, fakeaws.Calls) {
	r := s.setUp(t)
	result := r.play(t, r.engine)
	r.verify(t, s.want, result.violations)
	if s.offline {
		assert.Empty(t, r.aws.Calls().Actions(), "AWS was called")
	}
	return result, r.aws.Calls()
}

func (s scenario) setUp(t *testing.T) rig {
	e := newEngine(s)
	aws := s.startAWS(t, e.cloud)
	aws.Setenv(t.Setenv)
	if s.env != nil {
		s.env(t, aws)
	}
	p := serve(t, s.loader(e.export(t)))
	p.start(t, s)
	return rig{p, e, aws}
}

func (s scenario) startAWS(t testing.TB, c *cloud) *fakeaws.Server {
	if s.aws != nil {
		s.aws(c)
	}
	aws := fakeaws.Start(c.home, c.west, c.partner)
	t.Cleanup(aws.Close)
	aws.Inject(s.faults...)
	aws.SetPageSize(s.pageSize)
	return aws
}

func (s scenario) loader(export []byte) analyzer.StateLoader {
	return func(ctx context.Context, organization, project, stack string) (loaded plan.Stack, err error) {
		if name := organization + "/" + project + "/" + stack; name != "acme/shop/dev" && s.mode != auditing {
			return loaded, fmt.Errorf("no stack named %s", name)
		}
		loaded.Flags = plan.ParseFlags(strings.Fields(s.command), nil, plan.No)
		if s.load != nil {
			loaded.State, err = s.load(ctx, export)
		} else {
			loaded.State, err = plan.Decode(bytes.NewReader(export))
		}
		return loaded, err
	}
}

func (r rig) verify(t *testing.T, want []violation, got []diagnostic) {
	var wanted, raised, transcript []string
	messages := map[string]string{}
	for _, v := range got {
		name := ""
		if v.URN != "" {
			name = v.URN.Name()
		}
		heading := fmt.Sprintf("%s %s on %q", v.EnforcementLevel, v.PolicyName, name)
		raised, messages[heading] = append(raised, heading), messages[heading]+v.Message
		transcript = append(transcript, heading+":\n"+v.Message+"\n")
		assertFitToPrint(t, v.Message)
	}
	said := strings.Join(slices.Sorted(slices.Values(transcript)), "")
	t.Log("\n" + said)
	assertPinned(t, said)
	for _, v := range want {
		heading := fmt.Sprintf("%s %s on %q", v.level, v.policy, v.resource)
		wanted = append(wanted, heading)
		for _, fact := range v.facts {
			fact, denied := strings.CutPrefix(os.Expand(fact, func(name string) string { return r.engine.old[name].id }), "!")
			if message, found := messages[heading]; found && strings.Contains(message, fact) == denied {
				t.Errorf("%s: says %q: %t, want %t", heading, fact, denied, !denied)
			}
		}
	}
	if slices.Sort(wanted); !slices.Equal(wanted, slices.Sorted(slices.Values(raised))) {
		t.Errorf("raised %v, want %v", raised, wanted)
	}
}

func assertNoBlock(t *testing.T, violations []diagnostic) {
	for _, v := range violations {
		assert.Equal(t, apitype.Advisory, v.EnforcementLevel, v.Message)
		assertFitToPrint(t, v.Message)
	}
}

// hush is in every secret of every scenario.
const hush = "hush"

func assertFitToPrint(t *testing.T, message string) {
	for _, forbidden := range []string{hush, fakeaws.AccessKey, fakeaws.SecretKey, partnerKey, "fake-session-token", "v1:encrypted", "<{%", "%!", "##[", "##vso["} {
		assert.NotContains(t, strings.ToLower(message), forbidden)
	}
	assert.False(t, strings.ContainsFunc(message, func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }), "%q", message)
}
