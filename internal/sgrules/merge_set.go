package sgrules

import (
	"slices"

	"replaceguard/internal/props"
)

// mergeSet has the entries of a list that share a ruleKey. AWS returns their sources together, as one rule.
type mergeSet []inlineRule

// mergeSetsOf groups the entries of a list, leaving out the entries that the provider rejects.
func mergeSetsOf(list props.Value) []mergeSet {
	var sets []mergeSet
	index := map[ruleKey]int{}
	for _, r := range parse(list) {
		if isRejected(r.value) {
			continue
		}
		i, seen := index[r.key]
		if !seen {
			i = len(sets)
			index[r.key] = i
			sets = append(sets, nil)
		}
		sets[i] = append(sets[i], r)
	}
	return sets
}

// distinct drops exact repeats, which the provider collapses before it compares anything.
func (s mergeSet) distinct() mergeSet {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(s), func(r inlineRule) bool {
		hash := r.providerHash()
		repeated := seen[hash]
		seen[hash] = true
		return repeated
	})
}

// positions returns the positions in the list of the entries that pass the test.
func (s mergeSet) positions(test func(inlineRule) bool) (positions []int) {
	for _, r := range s {
		if test(r) {
			positions = append(positions, r.position)
		}
	}
	return positions
}

// sourceCounts returns how often the entries name each source, by the source's stored form.
func (s mergeSet) sourceCounts(group Group) map[string]int {
	counts := map[string]int{}
	for _, r := range s {
		for _, source := range r.storedSources(group) {
			counts[source]++
		}
	}
	return counts
}
