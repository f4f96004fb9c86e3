package results

import (
	"maps"
	"slices"
)

// Join returns the report of a destroy-check on several stacks. Its own fields sum up the stacks, so a tool that was
// written for the report of one stack still reads the right verdict and every finding.
func Join(stacks []Report) Report {
	joined := Unfinished(Subject{Run: Destroy})
	joined.Status, joined.Finished, joined.Stacks = Clear, true, stacks
	unchecked := map[string]int{}
	for _, stack := range stacks {
		switch stack.Status {
		case Blocked:
			joined.Status = Blocked
		case NotChecked:
			joined.Doubt()
		}
		joined.Finished = joined.Finished && stack.Finished
		joined.Checked += stack.Checked
		joined.Accounts, joined.Regions = union(joined.Accounts, stack.Accounts), union(joined.Regions, stack.Regions)
		joined.Findings = append(joined.Findings, stack.Findings...)
		joined.Changes = append(joined.Changes, stack.Changes...)
		joined.WillBeLost = append(joined.WillBeLost, stack.WillBeLost...)
		joined.LeftInAWS = append(joined.LeftInAWS, stack.LeftInAWS...)
		for _, each := range stack.UncheckedTypes {
			unchecked[each.Type] += each.Count
		}
	}
	slices.SortStableFunc(joined.Changes, worstFirst)
	for _, typ := range slices.Sorted(maps.Keys(unchecked)) {
		joined.UncheckedTypes = append(joined.UncheckedTypes, TypeCount{typ, unchecked[typ]})
	}
	return joined
}

// union never returns nil, which JSON would spell as null.
func union(a, b []string) []string {
	all := append(slices.Clone(a), b...)
	slices.Sort(all)
	return slices.Compact(all)
}

// markdownOfEachStack gives each stack of a joined report its own heading, verdict and table.
func (r Report) markdownOfEachStack() (text string) {
	if len(r.Stacks) == 0 {
		return r.Markdown()
	}
	for _, stack := range r.Stacks {
		text += stack.Markdown()
	}
	return text
}
