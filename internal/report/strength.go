package report

import (
	"cmp"
	"slices"

	"replaceguard/plan"
)

// Impact is what a finding says about the update.
type Impact int

// The stakes, from the lowest up.
const (
	// Hint is about a later update.
	Hint Impact = iota
	// Caution is about this update, which succeeds.
	Caution
	// Failure is about this update failing.
	Failure
)

// Entry is a finding under the configured enforcement.
type Entry struct {
	Finding
	Policy string
	Blocks bool
	// Overridden is set when an ignore list let the finding through.
	Overridden bool
	// Blocked has each resource that blocks, for an entry that tells of several.
	Blocked []*plan.Change
}

func (e *Entry) weight() int {
	switch {
	case e.Impact == Failure && e.Certainty.Sure:
		return int(Failure) + 2
	case e.Impact == Failure && e.Certainty.Likely:
		return int(Failure) + 1
	}
	return int(e.Impact)
}

// covers reports whether nothing is lost by showing e in place of other.
func (e *Entry) covers(other *Entry) bool {
	// An override is of the problem, so it holds for a policy that only stands in.
	blocksAsWell := e.Blocks || !other.Blocks || e.Overridden && other.Fallback && slices.Equal(e.Topics, other.Topics)
	return blocksAsWell && e.weight() >= other.weight()
}

// Strongest drops each entry whose topics are explained by entries at least as strong, and keeps the order of the rest.
// Which are dropped does not depend on that order.
func Strongest(entries []*Entry) []*Entry {
	explained, dropped := map[*plan.Change][]*Entry{}, map[*Entry]bool{}
	for _, entry := range slices.SortedStableFunc(slices.Values(entries), precedence) {
		isOpen := func(topic *plan.Change) bool {
			return !slices.ContainsFunc(explained[topic], func(kept *Entry) bool { return kept.covers(entry) })
		}
		if dropped[entry] = len(entry.Topics) > 0 && !slices.ContainsFunc(entry.Topics, isOpen); !dropped[entry] {
			for _, topic := range entry.Explains {
				explained[topic] = append(explained[topic], entry)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(entries), func(entry *Entry) bool { return dropped[entry] })
}

// precedence puts each entry after all that could cover it.
func precedence(a, b *Entry) int {
	those := func(are func(*Entry) bool) int {
		switch {
		case are(a) == are(b):
			return 0
		case are(a):
			return -1
		}
		return 1
	}
	return cmp.Or(
		those(func(e *Entry) bool { return len(e.Topics) == 0 }),
		cmp.Compare(b.weight(), a.weight()),
		those(func(e *Entry) bool { return e.Blocks || e.Overridden && !e.Fallback }),
		those(func(e *Entry) bool { return !e.Fallback }),
		cmp.Compare(a.Policy, b.Policy),
	)
}
