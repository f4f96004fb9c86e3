package policies

import (
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/kinds"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/props/propstest"
	"replaceguard/internal/report"
	"replaceguard/internal/safetext"
	"replaceguard/internal/survey"
	"replaceguard/plan"
)

func TestAPanicInOnePolicyLeavesTheOthersAndIsReported(t *testing.T) {
	const urn = "urn:pulumi:dev::shop::" + kinds.TypeGroup + "::web"
	inputs := propstest.Value("{name: web}")
	audit := plan.Stack{Catalog: Catalog}.Audit(
		[]*plan.Registration{{URN: urn, Type: kinds.TypeGroup, Inputs: func() props.Value { return inputs }, Defaults: []string{}}},
		[]*plan.Survivor{{URN: urn, Type: kinds.TypeGroup, Outputs: inputs}},
	)
	secrets := &safetext.Secrets{}
	secrets.Collect(propstest.Value("!secret hunter2"))
	guard := NewGuard(NewConfig(nil), nil, secrets)
	broken := &policy{Policy: Policy{Name: "broken"}, check: func(*pass) []report.Finding { panic("cannot read hunter2") }}
	guard.policies = slices.Insert(guard.policies, 0, broken)

	violations := guard.Judge(t.Context(), audit, nil)

	require.Len(t, violations, 2)
	assert.Equal(t, []*Policy{&fixedName.Policy, &notChecked.Policy}, []*Policy{violations[0].Policy, violations[1].Policy})
	assert.Contains(t, violations[1].Message, "broken")
	assert.Contains(t, violations[1].Message, "cannot read [secret]")
	assert.False(t, violations[1].Blocks)
}

// replacedAndHeld previews a delete-first of a fixed name while a resource of the stack waits for it.
func replacedAndHeld(catalog plan.Catalog, heldType, name, holderType, property string) *plan.Plan {
	lazy := func(text string) props.Lazy { return func() props.Value { return propstest.Value("{" + text + "}") } }
	const held, holder = "urn:pulumi:dev::shop::t::held", "urn:pulumi:dev::shop::t::holder"
	uses := []plan.URN{held}
	state := &plan.State{Records: []*plan.Record{
		{URN: held, Type: heldType, ID: "old-id", Custom: true, Inputs: lazy(name + ": a"), Outputs: lazy(name + ": a")},
		{URN: holder, Type: holderType, ID: "h", Custom: true, Inputs: lazy(property + ": old-id"), Outputs: lazy(""), Dependencies: uses},
	}}
	return plan.Stack{State: state, Catalog: catalog}.Preview(
		[]*plan.Registration{
			{URN: held, Type: heldType, Inputs: lazy(name + ": b"), Defaults: []string{}},
			{URN: holder, Type: holderType, Inputs: lazy(property + ": UNKNOWN"), Defaults: []string{}},
		},
		[]*plan.Survivor{
			{URN: held, Type: heldType, Outputs: lazy("id: UNKNOWN")()},
			{URN: holder, Type: holderType, Outputs: lazy("id: h")(), Dependencies: uses},
		},
	)
}

func offline(levels map[string]Level) *Guard {
	given := map[string]PolicyConfig{everyPolicy: {Properties: propstest.Value("{liveChecks: false}")}}
	for name, level := range levels {
		given[name] = PolicyConfig{Level: level}
	}
	return NewGuard(NewConfig(given), nil, &safetext.Secrets{})
}

func TestTheOrderOfThePoliciesChangesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	preview := replacedAndHeld(Catalog, kinds.TypeGroup, "name", "aws:lb/loadBalancer:LoadBalancer", "securityGroups")
	for range 100 {
		levels := map[string]Level{}
		for _, policy := range All() {
			levels[policy.Name] = []Level{Advisory, Mandatory, Disabled}[random.IntN(3)]
		}
		shuffled := offline(levels)
		random.Shuffle(len(shuffled.policies), func(i, j int) {
			shuffled.policies[i], shuffled.policies[j] = shuffled.policies[j], shuffled.policies[i]
		})

		violations := shuffled.Judge(t.Context(), preview, nil)

		require.ElementsMatch(t, offline(levels).Judge(t.Context(), preview, nil), violations)
		enforced := slices.Contains([]Level{levels["delete-blocked"], levels["delete-before-replace"], levels["fixed-name"]}, Mandatory)
		require.Equal(t, enforced, slices.ContainsFunc(violations, func(v Violation) bool { return v.Blocks && v.URN != "" }), levels)
	}
}

func TestAKindNeedsNothingButItsDeclaration(t *testing.T) {
	vault := &model.Kind{Noun: "vault", ErrorCode: "VaultInUse"}
	guard := offline(map[string]Level{"not-checked": Disabled})
	guard.catalog = model.NewCatalog([]*model.Type{
		{
			Tokens: []string{"made:up:Vault"}, Traits: &plan.Traits{Named: true, Replacing: []plan.Property{{Name: "title"}, {Name: "titlePrefix"}}},
			Delete: &model.ProviderDelete{Kind: vault, NameProperty: "title"},
		},
		{Tokens: []string{"made:up:Key"}, References: []model.Reference{{To: vault, As: "key", Properties: []string{"vault"}}}},
	}, nil, nil, nil, nil)

	violations := guard.Judge(t.Context(), replacedAndHeld(guard.catalog.Traits, "made:up:Vault", "title", "made:up:Key", "vault"), nil)

	require.Len(t, violations, 1)
	assert.True(t, violations[0].Blocks)
	for _, fact := range []string{"Changing `title` replaces vault", "fixed name", "this stack: holder", "VaultInUse", "remove `title` (or use `titlePrefix`)"} {
		assert.Contains(t, violations[0].Message, fact)
	}
}

func TestAPanicInOneFactLeavesTheOtherVerdicts(t *testing.T) {
	guard := offline(nil)
	broken := &fact[int]{name: "the broken fact", fetch: func(*survey.Run, *pass) int { panic("no luck") }}
	guard.policies = append(guard.policies, &policy{requires: []requirement{broken}})

	violations := guard.Judge(t.Context(), blockedPreview(), nil)

	require.Len(t, violations, 2)
	assert.True(t, violations[0].Blocks)
	assert.Contains(t, violations[1].Message, "the broken fact: a bug in replaceguard")
}

func TestAFactIsFetchedOnceAndOnlyForAPolicyThatRuns(t *testing.T) {
	var fetches atomic.Int32
	counted := &fact[int32]{fetch: func(*survey.Run, *pass) int32 { return fetches.Add(1) }}
	doubled := &fact[int32]{requires: []requirement{counted}, fetch: func(_ *survey.Run, p *pass) int32 { return 2 * counted.of(p) }}
	var seen []int32
	reading := func(name string, f *fact[int32]) *policy {
		check := func(p *pass) []report.Finding { seen = append(seen, f.of(p)); return nil }
		return &policy{Policy: Policy{Name: name}, requires: []requirement{f}, check: check}
	}
	guard := offline(nil)
	guard.policies = []*policy{reading("first", counted), reading("second", doubled), notChecked}

	guard.Judge(t.Context(), blockedPreview(), nil)
	assert.Equal(t, []int32{1, 2}, seen)

	guard.config.levels["first"], guard.config.levels["second"] = Disabled, Disabled
	guard.Judge(t.Context(), blockedPreview(), nil)
	assert.EqualValues(t, 1, fetches.Load())
}

func TestAPolicyCannotReadAFactThatOnlyAnotherRequires(t *testing.T) {
	guard := offline(nil)
	guard.policies = append(guard.policies, &policy{Policy: Policy{Name: "forgetful"}, check: slowDelete.check})

	violations := guard.Judge(t.Context(), blockedPreview(), nil)

	assert.Contains(t, violations[len(violations)-1].Message, "forgetful: a bug in replaceguard")
}
