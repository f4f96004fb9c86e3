package report

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/plan"
)

func randomEntries(random *rand.Rand) (entries []*Entry) {
	resources := []*plan.Change{{}, {}}
	some := func() []*plan.Change {
		return [][]*plan.Change{nil, resources[:1], resources[:1], resources[1:], resources}[random.IntN(5)]
	}
	for i := range 2 + random.IntN(4) {
		entry := &Entry{Policy: strconv.Itoa(i), Finding: Finding{Impact: Impact(random.IntN(3)), Topics: some(), Explains: some(), Fallback: random.IntN(3) == 0}}
		entry.Certainty.Sure = random.IntN(2) == 0
		entry.Blocks = entry.Certainty.Sure && random.IntN(2) == 0
		entries = append(entries, entry)
	}
	return entries
}

func TestOnlyAFindingAsStrongHidesAnotherInAnyOrder(t *testing.T) {
	random, hidden := rand.New(rand.NewPCG(9, 9)), 0
	for range 2000 {
		entries := randomEntries(random)
		kept := Strongest(entries)
		for _, entry := range slices.DeleteFunc(slices.Clone(entries), func(e *Entry) bool { return slices.Contains(kept, e) }) {
			hidden++
			require.NotEmpty(t, entry.Topics)
			for _, topic := range entry.Topics {
				require.True(t, slices.ContainsFunc(kept, func(by *Entry) bool {
					asSure := by.Certainty.Sure || !entry.Certainty.Sure || entry.Impact != Failure
					return slices.Contains(by.Explains, topic) && (by.Blocks || !entry.Blocks) && by.Impact >= entry.Impact && asSure
				}))
			}
		}
		random.Shuffle(len(entries), func(i, j int) { entries[i], entries[j] = entries[j], entries[i] })
		require.ElementsMatch(t, policiesOf(kept), policiesOf(Strongest(entries)))
	}
	assert.Positive(t, hidden)
}

func policiesOf(entries []*Entry) (names []string) {
	for _, entry := range entries {
		names = append(names, entry.Policy)
	}
	return names
}
