package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"replaceguard/internal/model"
	"replaceguard/plan"
)

const (
	// mostInFull is the number of findings up to which a run prints each of them whole.
	mostInFull = 30
	// examplesInFull is how many findings of one policy a longer run still prints whole.
	examplesInFull = 3
	// mostBlockedRows is how many rows a summary shows of findings that block. One of lost data shows every row.
	mostBlockedRows = 50
)

// summaryKey is equal for the entries that one summary stands for.
type summaryKey struct {
	policy, shared, waivedBy string
	impact                   Impact
	blocks, sure, aliases    bool
}

// Summaries keeps a large change readable. It returns, for each entry that people should not read on its own, the entry
// that stands for it and for others like it. The JSON report still has every entry.
//
// The changes that one rule denies are always told together. In a run with more than mostInFull findings, so are all
// renames that need an alias, and each policy's findings after its first few.
func Summaries(stack model.Stack, entries []*Entry) map[*Entry]*Entry {
	groups := map[summaryKey][]*Entry{}
	for _, entry := range entries {
		if key, joins := summaryKeyOf(stack, entry, len(entries) > mostInFull); joins {
			groups[key] = append(groups[key], entry)
		}
	}
	summaries := map[*Entry]*Entry{}
	for key, members := range groups {
		// The engine lists resources in no fixed order.
		slices.SortStableFunc(members, func(a, b *Entry) int { return cmp.Compare(a.On.URN, b.On.URN) })
		if key.shared == "" && !key.aliases {
			members = members[min(len(members), examplesInFull):]
		}
		if len(members) < 2 {
			continue
		}
		summary := summarize(stack, key, members)
		for _, member := range members {
			summaries[member] = summary
		}
	}
	return summaries
}

func summaryKeyOf(stack model.Stack, e *Entry, isLongRun bool) (key summaryKey, joins bool) {
	key = summaryKey{policy: e.Policy, waivedBy: e.WaivedBy, impact: e.Impact, blocks: e.Blocks, sure: e.Certainty.Sure}
	switch {
	case !e.On.Exists() || len(e.Members) > 0:
		return key, false
	case e.Shared != nil:
		key.shared = strings.Join(e.Shared, "\n") + e.Certainty.Doubt
		return key, true
	case stack.Mode == plan.Destroying:
		// Whoever tears a stack down has to deal with each holder, and the list "Will be lost" repeats each loss.
		return key, isLongRun && e.Impact == Loss && e.Blocks
	case e.fitsAliasTable():
		return summaryKey{aliases: true, waivedBy: e.WaivedBy}, isLongRun
	}
	return key, isLongRun
}

func summarize(stack model.Stack, key summaryKey, members []*Entry) *Entry {
	if key.aliases {
		return aliasTable("are renamed", members, nil)
	}
	first := members[0]
	summary := join(first, members)
	switch {
	case first.Impact == Loss:
		summary.MostRows = len(members)
	case first.Blocks:
		summary.MostRows = mostBlockedRows
	}
	for _, member := range members {
		summary.Rows = append(summary.Rows, summaryRow(stack, member))
		summary.FromAWS = append(summary.FromAWS, member.FromAWS...)
	}
	if key.shared != "" {
		summary.Cause = fmt.Sprintf("%d changes %s:", len(members), map[bool]string{true: "are denied", false: "may be denied"}[key.sure])
		summary.Notes = slices.Clone(first.Shared)
		return summary
	}
	summary.Certainty.Doubt = ""
	summary.Cause = fmt.Sprintf("%d more resources have such a finding:", len(members))
	summary.Notes = []string{"For the whole text of each, set REPLACEGUARD_JSON to the path of a file."}
	return summary
}

// summaryRow names the resource, the worst that happens to it, and its alias if it needs one.
func summaryRow(stack model.Stack, e *Entry) []string {
	label := e.On.Noun() + " " + e.On.Quoted()
	if e.On.Owned() {
		label = anyLabel(stack, e.On)
	}
	var what string
	switch {
	case e.Shared != nil:
		what = e.Brief
	case e.Impact == Loss && len(e.Notes) > 0:
		what = e.Notes[0]
	case len(e.Holders) > 0:
		what = e.Holders.Titles()
	}
	return []string{label, what, e.renaming().Option}
}

// join returns an entry with no text yet. It stands for the members, and is enforced as the leading one is.
func join(leading *Entry, members []*Entry) *Entry {
	joined := *leading
	joined.Members = members
	joined.Finding = Finding{On: leading.On, Certainty: leading.Certainty, Impact: leading.Impact, RowsAreProse: true}
	return &joined
}
