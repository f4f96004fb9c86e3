package sgrules

import (
	"maps"
	"net/netip"
	"slices"
	"strings"

	"replaceguard/internal/props"
)

// Problem is one reason why some entries of an inline list do not read back as they were written.
type Problem struct {
	Positions []int
	Why       string
	Certain   bool
	// Manual is what to change by hand, for a problem that no rewrite with equal traffic and descriptions solves.
	Manual Manual
}

// Manual is a problem that needs a person's decision.
type Manual int

// The problems that cannot be rewritten.
const (
	Rewritable Manual = iota
	GroupByName
	TwoDescriptions
)

// cluster is the entries that AWS stores as one.
type cluster []rule

func clustersOf(list props.Value) []cluster {
	var clusters []cluster
	index := map[key]int{}
	for _, r := range parse(list) {
		if r.rejected() {
			continue
		}
		if _, seen := index[r.key]; !seen {
			index[r.key], clusters = len(clusters), append(clusters, nil)
		}
		clusters[index[r.key]] = append(clusters[index[r.key]], r)
	}
	return clusters
}

// distinct drops exact repeats, which the provider collapses before it compares anything.
func (c cluster) distinct() cluster {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(c), func(r rule) bool {
		repeated := seen[r.identity()]
		seen[r.identity()] = true
		return repeated
	})
}

func (c cluster) positions(test func(rule) bool) (positions []int) {
	for _, r := range c {
		if test(r) {
			positions = append(positions, r.position)
		}
	}
	return positions
}

// Examine finds the problems of an inline list. recorded is the list as the provider last read it back
// for these same rules, or absent.
func Examine(list, recorded props.Value, group Group) []Problem {
	var problems []Problem
	clusters, stored := clustersOf(list), clustersOf(recorded)
	for _, c := range clusters {
		problems = append(problems, c.problems(stored, group)...)
	}
	return append(problems, conflictingDescriptions(clusters, group)...)
}

func (c cluster) problems(stored []cluster, group Group) (problems []Problem) {
	c = c.distinct()
	report := func(certain bool, why string, test func(rule) bool) {
		if positions := c.positions(test); len(positions) > 0 {
			problems = append(problems, Problem{Positions: positions, Why: why, Certain: certain})
		}
	}
	hasSource := func(field string, test func(text string) bool) func(rule) bool {
		return func(r rule) bool {
			return r.value.Get(field).Has(func(source props.Value) bool { return source.Text() != "" && test(source.Text()) })
		}
	}
	sourced := slices.DeleteFunc(slices.Clone(c), func(r rule) bool { return !r.hasSource() })

	report(len(sourced) == 0, "with no source, nothing is sent to AWS", func(r rule) bool { return !r.hasSource() })
	repeats := c.repeats(group)
	report(true, "a source is repeated on the same protocol and ports, and AWS keeps one copy", func(r rule) bool {
		return slices.ContainsFunc(r.stored(group), func(source string) bool { return repeats[source] > 1 })
	})
	report(true, "the group's own id is read back as `self`", hasSource(groupsField, func(text string) bool { return group.normal(text) == selfSource }))
	report(true, "a group of the same account is read back without the account", hasSource(groupsField, func(text string) bool {
		return group.normal(text) != selfSource && group.normal(text) != text
	}))
	report(false, "AWS rewrites an IPv6 range into its shortest, lower-case form", hasSource(ipv6Field, func(text string) bool { return group.normal(text) != text }))
	report(false, "AWS ignores ports for this protocol", func(r rule) bool { return r.hasSource() && (r.from != r.key.from || r.to != r.key.to) })
	switch {
	case len(sourced) < 2:
	case len(problems) == 0 && sourced.mergedIn(stored, group):
		report(true, "AWS stores these as one rule, and the state already has them merged", rule.hasSource)
	case slices.ContainsFunc(sourced, rule.isRespelled):
		report(false, "AWS stores these as one rule, and some provider versions cannot split it again when the protocol is `all` or a number", rule.hasSource)
	}
	if positions := c.positions(hasSource(groupsField, func(text string) bool { return !strings.Contains(text, "sg-") })); len(positions) > 0 {
		problems = append(problems, Problem{Positions: positions, Why: "a group given by name is read back as an id, or refused", Manual: GroupByName})
	}
	return problems
}

func (r rule) isRespelled() bool {
	return strings.ToLower(r.value.Get("protocol").Text()) != r.key.protocol
}

const selfSource = "self"

// normal returns a source as the provider reads it back.
func (g Group) normal(source string) string {
	if prefix, err := netip.ParsePrefix(source); err == nil {
		return prefix.String()
	}
	if g.Account != "" {
		source = strings.TrimPrefix(source, g.Account+"/")
	}
	if g.ID != "" && source == g.ID {
		return selfSource
	}
	return source
}

// stored returns the entry's known sources as the provider reads them back.
func (r rule) stored(group Group) (sources []string) {
	for _, source := range r.sources() {
		if !source.Unknown() {
			sources = append(sources, group.normal(source.Text()))
		}
	}
	if r.self {
		sources = append(sources, selfSource)
	}
	return sources
}

func (c cluster) repeats(group Group) map[string]int {
	counts := map[string]int{}
	for _, r := range c {
		for _, source := range r.stored(group) {
			counts[source]++
		}
	}
	return counts
}

// mergedIn reports whether the state has the same sources in fewer entries.
func (c cluster) mergedIn(stored []cluster, group Group) bool {
	return slices.ContainsFunc(stored, func(other cluster) bool {
		return other[0].key == c[0].key && len(other) < len(c) && maps.Equal(other.repeats(group), c.repeats(group))
	})
}

func conflictingDescriptions(clusters []cluster, group Group) (problems []Problem) {
	type permission struct {
		key    key
		source string
	}
	first := map[permission]rule{}
	for _, r := range slices.Concat(clusters...) {
		for _, source := range r.stored(group) {
			p := permission{key{r.key.protocol, "", r.key.from, r.key.to}, source}
			if earlier, seen := first[p]; !seen {
				first[p] = r
			} else if earlier.key != r.key {
				problems = append(problems, Problem{
					Positions: []int{min(earlier.position, r.position), max(earlier.position, r.position)}, Manual: TwoDescriptions,
					Why: "one permission has two descriptions, and AWS keeps one or refuses both",
				})
				break
			}
		}
	}
	return problems
}

// Rejected returns the positions of the entries that the provider refuses when it applies them.
func Rejected(list props.Value) []int { return cluster(parse(list)).positions(rule.rejected) }
