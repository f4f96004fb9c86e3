package kinds

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"

	"replaceguard/internal/model"
	"replaceguard/plan"
)

func TestDeclarationsAreWhole(t *testing.T) {
	seen := map[string]bool{}
	for _, typ := range types() {
		for _, token := range typ.Tokens {
			assert.False(t, seen[token], "%s is declared twice", token)
			seen[token] = true
		}
		for _, reference := range typ.References {
			assert.Contains(t, Catalog().Kinds(), reference.To, typ.Tokens[0])
			assert.NotEmpty(t, reference.Properties, typ.Tokens[0])
		}
	}
	for _, typ := range Catalog().KindTypes {
		kind, deletion := typ.Delete.Kind, typ.Delete
		replaces := func(name string, test func(plan.Property) bool) bool {
			return slices.ContainsFunc(typ.Traits.Replacing, func(p plan.Property) bool { return p.Name == name && test(p) })
		}
		assert.NotContains(t, []string{kind.Noun, kind.HeldBy, kind.ErrorCode}, "", typ.Tokens[0])
		assert.NotNil(t, kind.Lookup, kind.Noun)
		assert.Equal(t, 1, kind.IDPattern.NumSubexp(), kind.Noun)
		assert.True(t, !typ.Traits.Named || replaces(deletion.Name(), func(plan.Property) bool { return true }), "%s: its name must replace it", kind.Noun)
	}
}

// provenBlocks returns the first line of each block whose lab scenario also proves a fix.
func provenBlocks(t *testing.T) (causes []string) {
	const lab = "../../tests/lab/"
	pins, err := os.ReadFile(lab + "messages.txt")
	require.NoError(t, err)
	for _, entry := range regexp.MustCompile(`(?m)^== `).Split(string(pins), -1)[1:] {
		name, said, _ := strings.Cut(entry, "\n")
		text, err := os.ReadFile(lab + "scenarios/" + name + ".yaml")
		require.NoError(t, err, "messages.txt has an entry with no scenario")
		var scenario struct {
			Outcome, Blocks string
			Fixes           []struct{ Says string }
		}
		require.NoError(t, yaml.Unmarshal(text, &scenario))
		if _, message, found := strings.Cut(said, "[mandatory] "+scenario.Blocks+"\n"); found && scenario.Outcome == "fails" && len(scenario.Fixes) > 0 {
			cause, _, _ := strings.Cut(message, "\n")
			causes = append(causes, scenario.Blocks+": "+strings.ToLower(cause))
		}
	}
	return causes
}

func TestEveryKindHasLabScenariosForItsBlocksAndFixes(t *testing.T) {
	causes := provenBlocks(t)
	for _, kind := range Catalog().Kinds() {
		policies := []string{"delete-blocked"}
		if kind.IsAlwaysProbed() {
			policies = append(policies, "name-collision")
		}
		for _, policy := range policies {
			about := regexp.MustCompile("^" + policy + `: (.* replaces )?` + strings.ToLower(kind.Noun) + ` "`)
			assert.True(t, slices.ContainsFunc(causes, about.MatchString), "no lab scenario has a %s blocked by %s, and a fix", kind.Noun, policy)
		}
	}
}

func TestWhatIsAssumedOfAnUndeclaredType(t *testing.T) {
	for token, want := range map[string]*model.Type{
		"aws:sns/topic:Topic": holdsNothing, "aws-native:s3:Bucket": holdsNothing, "random:index/randomId:RandomId": holdsNothing, "pulumi:providers:aws": holdsNothing,
		"aws:route53/healthCheck:HealthCheck": holdsNothing, "aws:route53/resolverEndpoint:ResolverEndpoint": unknownAWS, "aws:mq/broker:Broker": unknownAWS,
		"kubernetes:core/v1:Service": controller, "spotinst:aws/ocean:Ocean": unknownProvider, "": unknownProvider,
	} {
		assert.Same(t, want, Catalog().Type(token), token)
	}
}
