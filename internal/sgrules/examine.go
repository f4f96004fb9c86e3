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
	// Positions are the indexes of the entries in the list.
	Positions []int
	Why       string
	// Certain is false when the list may still settle, as it does under some provider versions.
	Certain bool
	Manual  Manual
}

// Manual says whether a problem needs a decision by the user, and which decision.
type Manual int

const (
	// Rewritable needs no decision. Edits solves the problem without changing the traffic or the descriptions.
	Rewritable Manual = iota
	// GroupByName means that an entry gives a security group's name, and the user has to supply the id.
	GroupByName
	// TwoDescriptions means that one permission has two descriptions, and the user has to choose between them.
	TwoDescriptions
)

// Examine finds the problems of an inline list. recorded is the list as the provider last read it back
// for these same rules, or absent.
func Examine(list, recorded props.Value, group Group) []Problem {
	var problems []Problem
	e := newExamination(list, recorded, group)
	for _, set := range e.sets {
		problems = append(problems, e.problems(set)...)
	}
	return append(problems, conflictingDescriptions(e.sets, e.group)...)
}

// examination is an inline list together with what the state shows of how the list reads back.
type examination struct {
	sets     []mergeSet
	recorded map[ruleKey]mergeSet
	// hasSource has each protocol and port range for which some entry has a source. Such an entry can hide the problem
	// of another entry on the same ports that has no source.
	hasSource map[ruleKey]bool
	group     Group
}

func newExamination(list, recorded props.Value, group Group) examination {
	group.crossAccount = map[string]string{}
	for _, entry := range recorded.Items() {
		for _, source := range entry.Get(groupsField).Texts() {
			account, id, hasAccount := strings.Cut(source, "/")
			if hasAccount && account != group.Account {
				group.crossAccount[id] = source
			}
		}
	}
	e := examination{
		sets:      mergeSetsOf(list),
		recorded:  map[ruleKey]mergeSet{},
		hasSource: map[ruleKey]bool{},
		group:     group,
	}
	for _, set := range e.sets {
		if slices.ContainsFunc(set, inlineRule.hasSource) {
			e.hasSource[set[0].key.withoutDescription()] = true
		}
	}
	for _, set := range mergeSetsOf(recorded) {
		e.recorded[set[0].key] = set
	}
	return e
}

// groupID matches "sg-0123" and "123456789012/sg-0123".
var groupID = regexp.MustCompile(`^([\w-]+/)?sg-`)

func (e examination) problems(set mergeSet) (problems []Problem) {
	set = set.distinct()
	report := func(affected func(inlineRule) bool, problem Problem) {
		problem.Positions = set.positions(affected)
		if len(problem.Positions) > 0 {
			problems = append(problems, problem)
		}
	}

	lacksSource := func(r inlineRule) bool { return !r.hasSource() }
	report(lacksSource, Problem{
		Why: "with no source, nothing is sent to AWS", Certain: !e.hasSource[set[0].key.withoutDescription()],
	})

	counts := set.sourceCounts(e.group)
	repeatsSource := func(r inlineRule) bool {
		return slices.ContainsFunc(r.storedSources(e.group), func(source string) bool { return counts[source] > 1 })
	}
	report(repeatsSource, Problem{
		Why: "a source is repeated on the same protocol and ports, and AWS keeps one copy", Certain: true,
	})

	isOwnID := func(_, stored string) bool { return stored == selfSource }
	report(e.anySource(groupsField, isOwnID), Problem{Why: "the group's own id is read back as `self`", Certain: true})

	isRewritten := func(typed, stored string) bool { return stored != typed }
	gainsOrLosesAccount := func(typed, stored string) bool { return stored != typed && stored != selfSource }
	report(e.anySource(groupsField, gainsOrLosesAccount), Problem{
		Why: "a group is read back with its account only if that is another one", Certain: true,
	})
	report(e.anySource(ipv6Field, isRewritten), Problem{
		Why: "AWS rewrites an IPv6 range into its shortest, lower-case form",
	})

	hasIgnoredPorts := func(r inlineRule) bool { return r.hasSource() && (r.from != r.key.from || r.to != r.key.to) }
	report(hasIgnoredPorts, Problem{Why: "AWS ignores ports for this protocol"})

	withSource := slices.DeleteFunc(slices.Clone(set), lacksSource)
	usesAlias := slices.ContainsFunc(withSource, inlineRule.hasProtocolAlias)
	switch {
	case len(withSource) == 0:
	case len(problems) == 0 && len(withSource) > 1 && e.recordedMerged(withSource):
		// Entries with no protocol alias and no `self` are merged only by an import, and the next update splits them.
		report(inlineRule.hasSource, Problem{
			Why:     "AWS stores these as one rule, and the state already has them merged",
			Certain: usesAlias || counts[selfSource] > 0,
		})
	case usesAlias && len(withSource) > 1:
		report(inlineRule.hasSource, Problem{
			Why: "AWS stores these as one rule, and some provider versions cannot split it again " +
				"when the protocol is `all` or a number",
		})
	case usesAlias && e.recordedReordered(withSource[0]):
		report(inlineRule.hasSource, Problem{
			Why: "the state has these sources in AWS's order, which the provider keeps " +
				"when the protocol is `all` or a number",
		})
	}

	isName := func(typed, _ string) bool { return !groupID.MatchString(typed) }
	report(e.anySource(groupsField, isName), Problem{
		Why: "a group given by name is read back as an id, or refused", Manual: GroupByName,
	})
	return problems
}

// anySource returns a test that an entry passes if any source in the given field passes. Each source is tested both as
// the program typed it and as the provider reads it back.
func (e examination) anySource(field string, test func(typed, stored string) bool) func(inlineRule) bool {
	passes := func(typed string) bool { return test(typed, e.group.storedForm(typed)) }
	return func(r inlineRule) bool { return slices.ContainsFunc(r.value.Get(field).Texts(), passes) }
}

// recordedMerged reports whether the state has the same sources in fewer entries.
func (e examination) recordedMerged(set mergeSet) bool {
	recorded, found := e.recorded[set[0].key]
	return found && len(recorded) < len(set) && e.sameSources(recorded, set)
}

// recordedReordered reports whether the state has an entry's sources in another order.
func (e examination) recordedReordered(r inlineRule) bool {
	recorded := e.recorded[r.key]
	if len(recorded) != 1 || !e.sameSources(recorded, mergeSet{r}) {
		return false
	}
	return !slices.Equal(recorded[0].storedSources(e.group), r.storedSources(e.group))
}

func (e examination) sameSources(a, b mergeSet) bool {
	return maps.Equal(a.sourceCounts(e.group), b.sourceCounts(e.group))
}

// hasProtocolAlias reports whether AWS spells the entry's protocol differently, as with "6" for "tcp" or "all" for "-1".
func (r inlineRule) hasProtocolAlias() bool {
	return strings.ToLower(r.value.Get("protocol").Text()) != r.key.protocol
}

// selfSource stands for `self: true` among sources. No id, CIDR block or group name can contain its angle brackets.
const selfSource = "<self>"

// storedForm returns a source as the provider reads it back.
func (g Group) storedForm(source string) string {
	if prefix, err := netip.ParsePrefix(source); err == nil {
		return prefix.String()
	}
	if g.Account != "" {
		source = strings.TrimPrefix(source, g.Account+"/")
	}
	if g.ID != "" && source == g.ID {
		return selfSource
	}
	return cmp.Or(g.crossAccount[source], source)
}

// storedSources returns the entry's known sources as the provider reads them back.
func (r inlineRule) storedSources(group Group) (sources []string) {
	for _, source := range sourcesOf(r.value) {
		if !source.Unknown() {
			sources = append(sources, group.storedForm(source.Text()))
		}
	}
	if r.self {
		sources = append(sources, selfSource)
	}
	return sources
}

// conflictingDescriptions finds the pairs of entries that give the same permission with different descriptions.
func conflictingDescriptions(sets []mergeSet, group Group) (problems []Problem) {
	type permission struct {
		key    ruleKey
		source string
	}
	firstEntry := map[permission]inlineRule{}
	reported := map[[2]int]bool{}
	for _, r := range slices.Concat(sets...) {
		for _, source := range r.storedSources(group) {
			p := permission{r.key.withoutDescription(), source}
			earlier, seen := firstEntry[p]
			if !seen {
				firstEntry[p] = r
				continue
			}
			pair := [2]int{min(earlier.position, r.position), max(earlier.position, r.position)}
			if earlier.key.description == r.key.description || reported[pair] {
				continue
			}
			reported[pair] = true
			problems = append(problems, Problem{
				Positions: pair[:],
				Why:       "one permission has two descriptions, and AWS keeps one or refuses both",
				Manual:    TwoDescriptions,
			})
		}
	}
	return problems
}
