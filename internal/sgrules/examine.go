package sgrules

import (
	"cmp"
	"maps"
	"net/netip"
	"regexp"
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
		if isRejected(r.value) {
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

// examination is an inline list with what is known of how it reads back.
type examination struct {
	clusters []cluster
	stored   map[key]cluster
	// sourced has the traffic for which some entry has a source, which can mask one that has none.
	sourced map[key]bool
	group   Group
}

func examine(list, recorded props.Value, group Group) examination {
	group.qualified = map[string]string{}
	for _, entry := range recorded.Items() {
		for _, source := range entry.Get(groupsField).Texts() {
			if account, id, qualified := strings.Cut(source, "/"); qualified && account != group.Account {
				group.qualified[id] = source
			}
		}
	}
	e := examination{clusters: clustersOf(list), stored: map[key]cluster{}, sourced: map[key]bool{}, group: group}
	for _, c := range e.clusters {
		if slices.ContainsFunc(c, rule.hasSource) {
			e.sourced[c[0].key.traffic()] = true
		}
	}
	for _, c := range clustersOf(recorded) {
		e.stored[c[0].key] = c
	}
	return e
}

// Examine finds the problems of an inline list. recorded is the list as the provider last read it back
// for these same rules, or absent.
func Examine(list, recorded props.Value, group Group) []Problem {
	var problems []Problem
	e := examine(list, recorded, group)
	for _, c := range e.clusters {
		problems = append(problems, e.problems(c)...)
	}
	return append(problems, conflictingDescriptions(e.clusters, e.group)...)
}

var groupID = regexp.MustCompile(`^([\w-]+/)?sg-`)

func (e examination) problems(c cluster) (problems []Problem) {
	c = c.distinct()
	report := func(certain bool, why string, test func(rule) bool) {
		if positions := c.positions(test); len(positions) > 0 {
			problems = append(problems, Problem{Positions: positions, Why: why, Certain: certain})
		}
	}
	hasSource := func(field string, test func(typed, stored string) bool) func(rule) bool {
		return func(r rule) bool {
			return slices.ContainsFunc(r.value.Get(field).Texts(), func(typed string) bool { return test(typed, e.group.normal(typed)) })
		}
	}
	sourced := slices.DeleteFunc(slices.Clone(c), func(r rule) bool { return !r.hasSource() })

	report(!e.sourced[c[0].key.traffic()], "with no source, nothing is sent to AWS", func(r rule) bool { return !r.hasSource() })
	repeats := c.repeats(e.group)
	report(true, "a source is repeated on the same protocol and ports, and AWS keeps one copy", func(r rule) bool {
		return slices.ContainsFunc(r.stored(e.group), func(source string) bool { return repeats[source] > 1 })
	})
	report(true, "the group's own id is read back as `self`", hasSource(groupsField, func(_, stored string) bool { return stored == selfSource }))
	report(true, "a group is read back with its account only if that is another one", hasSource(groupsField, func(typed, stored string) bool {
		return stored != selfSource && stored != typed
	}))
	report(false, "AWS rewrites an IPv6 range into its shortest, lower-case form", hasSource(ipv6Field, func(typed, stored string) bool { return stored != typed }))
	report(false, "AWS ignores ports for this protocol", func(r rule) bool { return r.hasSource() && (r.from != r.key.from || r.to != r.key.to) })
	respelled := slices.ContainsFunc(sourced, rule.isRespelled)
	switch {
	case len(sourced) == 0:
	case len(problems) == 0 && len(sourced) > 1 && e.recordedMerged(sourced):
		// Other entries are merged only by an import, and the next update splits them again.
		report(respelled || repeats[selfSource] > 0, "AWS stores these as one rule, and the state already has them merged", rule.hasSource)
	case respelled && len(sourced) > 1:
		report(false, "AWS stores these as one rule, and some provider versions cannot split it again when the protocol is `all` or a number", rule.hasSource)
	case respelled && e.recordedReordered(sourced[0]):
		report(false, "the state has these sources in AWS's order, which the provider keeps when the protocol is `all` or a number", rule.hasSource)
	}
	if positions := c.positions(hasSource(groupsField, func(typed, _ string) bool { return !groupID.MatchString(typed) })); len(positions) > 0 {
		problems = append(problems, Problem{Positions: positions, Why: "a group given by name is read back as an id, or refused", Manual: GroupByName})
	}
	return problems
}

// recordedMerged reports whether the state has the same sources in fewer entries.
func (e examination) recordedMerged(c cluster) bool {
	other, recorded := e.stored[c[0].key]
	return recorded && len(other) < len(c) && maps.Equal(other.repeats(e.group), c.repeats(e.group))
}

// recordedReordered reports whether the state has an entry's sources in another order.
func (e examination) recordedReordered(r rule) bool {
	other := e.stored[r.key]
	return len(other) == 1 && maps.Equal(other.repeats(e.group), cluster{r}.repeats(e.group)) && !slices.Equal(other[0].stored(e.group), r.stored(e.group))
}

func (r rule) isRespelled() bool {
	return strings.ToLower(r.value.Get("protocol").Text()) != r.key.protocol
}

// selfSource has characters that no id, range or group name can.
const selfSource = "<self>"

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
	return cmp.Or(g.qualified[source], source)
}

// stored returns the entry's known sources as the provider reads them back.
func (r rule) stored(group Group) (sources []string) {
	for _, source := range sourcesOf(r.value) {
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

func conflictingDescriptions(clusters []cluster, group Group) (problems []Problem) {
	type permission struct {
		key    key
		source string
	}
	first, reported := map[permission]rule{}, map[[2]int]bool{}
	for _, r := range slices.Concat(clusters...) {
		for _, source := range r.stored(group) {
			p := permission{r.key.traffic(), source}
			if earlier, seen := first[p]; !seen {
				first[p] = r
			} else if pair := [2]int{min(earlier.position, r.position), max(earlier.position, r.position)}; earlier.key != r.key && !reported[pair] {
				reported[pair] = true
				problems = append(problems, Problem{
					Positions: pair[:], Manual: TwoDescriptions, Why: "one permission has two descriptions, and AWS keeps one or refuses both",
				})
			}
		}
	}
	return problems
}
