package protocol

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/kinds"
	"replaceguard/policies"
	"replaceguard/tests/kindexamples"
)

// example is the example of a kind, as resources of a scenario.
type example struct {
	kindexamples.Example
	// held is the resource of the kind. It is "held" in the program and "main" in AWS.
	held resource
	// support is what the holder needs besides, if anything.
	support stack
}

func exampleOf(kind *policies.Kind) example {
	s := example{Example: kindexamples.For(kind.Noun)}
	s.held = declareExample(s.Resource, "held", kindexamples.Variables{"name": "main"})
	if s.Support != nil {
		s.support = stack{declareExample(*s.Support, "front", kindexamples.Variables{"name": "main"})}
	}
	return s
}

func declareExample(d kindexamples.Declaration, name string, variables kindexamples.Variables) resource {
	return declare(tokens.Type(d.Type.Token), name, variables.Expand(d.Inputs))
}

// holder returns a resource named "holder" that holds "$held", "$twin" of the same name, or "$sibling".
func (s example) holder(held string) resource {
	variables := kindexamples.Variables{"name": "main", "held": held, "support": "$front"}
	if held == "$sibling" {
		variables["name"] = "next"
	}
	return declareExample(s.Holder, "holder", variables)
}

func TestConformance(t *testing.T) {
	for _, kind := range policies.Kinds() {
		t.Run(kind.Noun, func(t *testing.T) {
			s := exampleOf(kind)
			s.verdicts(kind).apartFromData().run(t)
			t.Run("elsewhere", s.elsewhere(kind).apartFromData().run)
			t.Run("denied", s.denials)
		})
	}
}

func (s example) with(resources ...resource) stack { return slices.Concat(s.support, resources) }

func (s example) outsider() scenario {
	return scenario{before: s.with(s.held), outside: stack{s.holder("$held")}, change: gone(s.held)}
}

func (s example) verdicts(kind *policies.Kind) scenarios {
	member, sibling := s.holder("$held"), s.held.named("sibling").set(s.ReplacedBy)
	outsider := s.outsider()
	outsider.want = blocks("delete-blocked", "held", kind.Noun[1:], cmp.Or(s.ErrorCode, kind.ErrorCode), "Fix: ", "!this stack: holder")
	// Another of the kind, and its holder, fill the first pages.
	paged := outsider
	paged.before, paged.pageSize = s.with(sibling, s.holder("$sibling").named("first").set("identifier: first"), s.held), 1
	all := scenarios{
		"blocked": {
			before: s.with(s.held, member), change: stack{s.held.replacedBy(s.ReplacedBy).with("deleteBeforeReplace: true")},
			want: blocks("delete-blocked", "held", "this stack: holder", kind.ErrorCode, "Fix: "),
		},
		"near miss: they leave together":        {before: s.with(s.held, member), change: gone(s.held, member)},
		"near miss: the outsider holds another": {before: s.with(s.held, sibling), outside: stack{s.holder("$sibling")}, change: gone(s.held)},
		"outsider":                              outsider,
		"second page":                           paged,
		"gone":                                  {before: stack{s.held.with("vanished: true")}, change: gone(s.held), want: unchecked("not found")},
	}
	if s.HolderCannotMove {
		all["blocked"] = scenario{
			before: s.with(s.held, member.with("retainOnDelete: true")), change: gone(s.held, member),
			want: blocks("delete-blocked", "held", "this stack: holder, is retained", kind.ErrorCode, "Fix: "),
		}
	}
	if s.HolderIsNoResource {
		delete(all, "blocked")
		all["near miss: they leave together"] = s.free()
	}
	for name, each := range all {
		each.command = "preview"
		all[name] = each
	}
	return all
}

// free is a delete that nothing holds up.
func (s example) free() scenario {
	if s.HolderIsNoResource {
		return scenario{before: s.with(s.held), change: gone(s.held)}
	}
	return scenario{before: s.with(s.held, s.holder("$held")), change: gone(s.held, s.holder("$held"))}
}

// elsewhere returns scenarios in which two resources have
// the same name or range in another region or account.
func (s example) elsewhere(kind *policies.Kind) scenarios {
	const quiet = "fixed-name: disabled, delete-before-replace: disabled"
	all, declared := scenarios{}, kinds.Catalog().Type(kind.Type).Delete.Kind
	if declared.NameIsWorldwide {
		// No two in the whole of AWS have one name.
		return all
	}
	for world, settings := range map[string]string{"west": "region: " + west, "partner": "region: us-east-1, secretKey: hush, accessKey: " + partnerKey} {
		if declared.Global && world == "west" {
			continue
		}
		other := provider("other", settings)
		there := func(resources ...resource) (moved stack) {
			for _, r := range resources {
				moved = append(moved, r.with("provider: other, world: "+world))
			}
			return moved
		}
		twins := there(s.with(s.held.named("twin"), s.holder("$twin"))...)
		all[world+": its holder is not this one's"] = scenario{before: slices.Concat(stack{other, s.held}, twins), change: gone(s.held)}
		all[world+": nor in the state alone"] = scenario{
			before: slices.Concat(stack{other, s.held}, twins), change: gone(s.held), config: "not-checked: {liveChecks: false}", want: unchecked("liveChecks"),
		}
		all[world+": a create does not meet it"] = scenario{before: append(stack{other}, twins...), change: stack{s.held}, config: quiet}
		all[world+": a delete-first frees its own"] = scenario{
			before: slices.Concat(stack{other, s.held}, twins), change: stack{s.held.with("replaced: true, deleteBeforeReplace: true")}, config: quiet,
		}
	}
	// The provider's real credentials are the partner's, and the pack's own see another resource of that name.
	theirs := s.held.with("world: partner")
	all["the wrong credentials clear nothing"] = scenario{
		before: stack{theirs}, outside: stack{s.held.named("twin")}, change: gone(theirs), want: unchecked(partnerAccount),
	}
	if kind.CollisionCode != "" {
		anchor := declare("aws:sqs/queue:Queue", "anchor", "").with("world: partner")
		all["the wrong credentials block no create"] = scenario{
			before: stack{anchor}, outside: stack{s.held.named("twin")}, change: stack{s.held}, config: quiet, want: unchecked(partnerAccount),
		}
		all["one right here collides"] = scenario{
			outside: stack{s.held.named("twin")}, change: stack{s.held}, want: blocks("name-collision", "held", kind.CollisionCode),
		}
	}
	return all
}

// denials denies each call in turn. A held resource is then never clear, and a free one never blocked.
func (s example) denials(t *testing.T) {
	held, free := s.outsider(), s.free()
	held.command = "preview"
	r := held.setUp(t)
	r.play(t, r.engine)
	require.NotEmpty(t, r.aws.Calls())
	for _, action := range r.aws.Calls().Actions() {
		t.Run(action, func(t *testing.T) {
			held.faults, free.faults = denied(action), denied(action)
			r := held.setUp(t)
			violations := r.play(t, r.engine).violations
			assert.True(t, slices.ContainsFunc(violations, func(v diagnostic) bool {
				return v.EnforcementLevel == apitype.Mandatory || v.PolicyName == "not-checked" && strings.Contains(v.Message, action)
			}), "%v", violations)
			r = free.setUp(t)
			assertNoBlock(t, r.play(t, r.engine).violations)
		})
	}
}
