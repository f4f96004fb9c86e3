package model

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func tableOf(unique *UniqueKey, keys ...string) func(key string) []string {
	table := NewKeyTable[string](unique)
	for _, key := range keys {
		table.Add(strings.Fields(key), key)
	}
	return func(key string) []string { return table.AtOdds(strings.Fields(key)) }
}

func TestAKeyTableFindsOverlappingRangesInOrder(t *testing.T) {
	ranges := &UniqueKey{Parts: []KeyPart{{}, {Range: true}}, Overlap: &Overlap{EqualParts: 1}}
	atOdds := tableOf(ranges, "a 10.0.1.0/24", "a 10.0.0.0/16", "a 10.0.2.7/24", "a 2001:db8::/56", "a 10.1.0.0/16", "b 10.0.1.0/24")

	assert.Equal(t, []string{"a 10.0.1.0/24", "a 10.0.0.0/16"}, atOdds("a 10.0.1.128/25"))
	assert.Equal(t, []string{"a 10.0.1.0/24", "a 10.0.0.0/16", "a 10.0.2.7/24"}, atOdds("a 10.0.0.0/22"))
	assert.Equal(t, []string{"a 2001:db8::/56"}, atOdds("a 2001:DB8::/64"))
	assert.Empty(t, atOdds("a 10.2.0.0/16"))
	assert.Empty(t, atOdds("c 10.0.1.0/24"))
	assert.Empty(t, atOdds("a nonsense"))
}

func TestAKeyTableAppliesTheDeclaredOverlap(t *testing.T) {
	keys := []string{"api A", "api TXT", "www A"}
	oneIsCNAME := func(a, b []string) bool { return a[1] == "CNAME" || b[1] == "CNAME" }

	assert.Empty(t, tableOf(&UniqueKey{}, keys...)("api CNAME"))
	records := tableOf(&UniqueKey{Overlap: &Overlap{EqualParts: 1, Excludes: oneIsCNAME}}, keys...)
	assert.Equal(t, []string{"api A", "api TXT"}, records("api CNAME"))
	assert.Equal(t, []string{"api A"}, records("api A"))
	assert.Equal(t, []string{"api TXT"}, tableOf(&UniqueKey{Overlap: &Overlap{EqualParts: 1, EqualKeysCoexist: true}}, keys...)("api A"))
}
