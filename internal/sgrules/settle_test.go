package sgrules_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"replaceguard/internal/props"
	"replaceguard/internal/props/propstest"
	"replaceguard/internal/sgrules"
)

// TestMain seeds the properties. -rapid.seed and -rapid.checks still override these.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "400", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func remediated(list property.Value) property.Value {
	return propstest.Returned(settle(propstest.Received(list), props.Value{}))
}

func TestRemediationKeepsTrafficDescriptionsAndSecrets(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		list := drawList(t)
		before, after := traffic(list), traffic(remediated(list))
		require.Len(t, after, len(before))
		for g, was := range before {
			is, kept := after[g]
			require.True(t, kept, "lost %v", g)
			require.Equal(t, is, is.or(was), "revealed part of %v", g)
		}
	})
}

func TestRemediationSettlesAndIsIdempotent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		once := remediated(drawList(t))
		require.True(t, settles(once), "%#v", once)
		require.Empty(t, sgrules.Edits(propstest.Received(once), props.Value{}, own))
		require.Empty(t, sgrules.Edits(propstest.Received(once), propstest.Received(once), own), "with the state that it leaves")
	})
}

func TestExactlyTheUnsettledListsAreRewritten(t *testing.T) {
	drawn := map[bool]int{}
	rapid.Check(t, func(t *rapid.T) {
		list := drawList(t)
		drawn[settles(list)]++
		require.Equal(t, settles(list), len(sgrules.Edits(propstest.Received(list), props.Value{}, own)) == 0, "%#v", list)
	})
	assert.Greater(t, min(drawn[true], drawn[false]), (drawn[true]+drawn[false])/10, "both sorts of list must be common")
}

func TestSettledEntriesBesideTroubledOnesAreUntouched(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		bystander := propstest.Parse(`{protocol: TCP, fromPort: 443, toPort: 443, cidrBlocks: !secret [10.2.0.0/16, 10.1.0.0/16], prefixListIds: []}`)
		list := remediated(property.New(append(items(drawList(t)), bystander)))
		require.Equal(t, bystander, items(list)[len(items(list))-1])
	})
}

func TestPreviewWithUnknownsAllowsWhatTheUpdateDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		update := drawList(t)
		// Each unknown is labelled by a dependency, so that it can be followed through the rewrite and then resolved.
		hidden := map[urn.URN]property.Value{}
		preview := propstest.Rewrite(update, func(v property.Value) (property.Value, bool) {
			if !rarely(t, "unknown") {
				return v, false
			}
			label := urn.URN(fmt.Sprint("urn:pulumi:dev::app::test:index:Source::", len(hidden)))
			hidden[label] = v
			return property.New(property.Computed).WithSecret(v.Secret()).WithDependencies([]urn.URN{label}), true
		})
		if preview.IsComputed() {
			require.Empty(t, sgrules.Edits(propstest.Received(preview), props.Value{}, own))
			return
		}
		resolved := propstest.Rewrite(remediated(preview), func(v property.Value) (property.Value, bool) {
			if !v.IsComputed() {
				return v, false
			}
			value := hidden[v.Dependencies()[0]]
			delete(hidden, v.Dependencies()[0])
			return value, true
		})
		require.Empty(t, hidden, "unknown values were dropped")
		require.ElementsMatch(t, slices.Collect(maps.Keys(traffic(remediated(update)))), slices.Collect(maps.Keys(traffic(resolved))))
	})
}
