package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// move identifies the resources that have moved under one parent. Those on an ignore list form a move of their own.
type move struct {
	parent *plan.Change
	waived bool
}

// Moves joins the findings that come from moving resources under another parent without aliases. Wrapping 30 resources
// in a component changes all of their URNs, and the user then needs one table of aliases and not 30 findings.
func Moves(stack model.Stack, entries []*Entry) (shown []*Entry) {
	members := map[move][]*Entry{}
	moveOf := map[*Entry]move{}
	for _, entry := range entries {
		if parent := newParent(stack, entry.renaming()); parent != nil && entry.fitsAliasTable() {
			m := move{parent, entry.WaivedBy != ""}
			members[m] = append(members[m], entry)
			moveOf[entry] = m
		}
	}
	if len(members) == 0 {
		return entries
	}
	allMoved := movedByName(stack)
	for _, entry := range entries {
		m, moved := moveOf[entry]
		if !moved {
			shown = append(shown, entry)
			continue
		}
		// The joined entry takes the position of the move's first finding.
		if members[m][0] != entry {
			continue
		}
		var others []fix.Renaming
		if !m.waived {
			others = withoutRenamingsOf(members[move{m.parent, true}], allMoved[m.parent])
		}
		shown = append(shown, aliasTable("have moved under "+model.Quoted(m.parent), members[m], others))
	}
	return shown
}

// fitsAliasTable is false for a loss of data and for a denied change, since a row has no room for what is lost, or for
// the rule and its reason.
func (e *Entry) fitsAliasTable() bool {
	return e.renaming().To != "" && e.Impact != Loss && e.Shared == nil
}

// newParent returns the parent that a renamed resource has moved under, or nil if the rename is not a move.
func newParent(stack model.Stack, renaming fix.Renaming) *plan.Change {
	if renaming.To == "" {
		return nil
	}
	renamed := stack.Of(stack.Find(plan.URN(renaming.To)))
	old := stack.Of(stack.Find(plan.URN(renaming.From)))
	return stack.MovedUnder(renamed, old)
}

func withoutRenamingsOf(entries []*Entry, renamings []fix.Renaming) []fix.Renaming {
	return slices.DeleteFunc(renamings, func(renaming fix.Renaming) bool {
		return slices.ContainsFunc(entries, func(e *Entry) bool { return e.renaming().To == renaming.To })
	})
}

// renaming returns the alias that fixes the finding by itself, or the zero value if there is none.
func (f Finding) renaming() fix.Renaming {
	for _, steps := range f.Fixes {
		if len(steps) == 1 && steps[0].Renaming.To != "" {
			return steps[0].Renaming
		}
	}
	return fix.Renaming{}
}

// movedByName returns, for each new parent, the resources that have kept their type and logical name.
// Most of them cause no finding, but Pulumi would create each one again, so each needs its alias too.
func movedByName(stack model.Stack) map[*plan.Change][]fix.Renaming {
	type typeAndName struct{ typ, name string }
	keyOf := func(change *plan.Change) typeAndName { return typeAndName{change.Type, change.URN.Name()} }

	deleted := map[typeAndName][]*plan.Change{}
	for _, change := range stack.Changes {
		if change.Op == plan.Delete && change.Owned() && !change.Old.PendingDelete {
			key := keyOf(change)
			deleted[key] = append(deleted[key], change)
		}
	}
	moved := map[*plan.Change][]fix.Renaming{}
	for _, change := range stack.Changes {
		candidates := deleted[keyOf(change)]
		if change.Op != plan.Create || len(candidates) != 1 {
			continue
		}
		old := candidates[0]
		parent := stack.MovedUnder(stack.Of(change), stack.Of(old))
		moved[parent] = append(moved[parent], fix.Renaming{
			From:   string(old.URN),
			To:     string(change.URN),
			Option: fix.LanguageOf(stack.Language()).Alias(string(old.URN)),
		})
	}
	return moved
}

// aliasTable returns one entry for findings that each need an alias, and for the other resources that moved with them
// and have no finding. happened completes "30 resources".
func aliasTable(happened string, members []*Entry, others []fix.Renaming) *Entry {
	// The table of consequences is cut short, so the objects that are deleted with no error come first.
	lossesFirst := func(a, b *Entry) int {
		return cmp.Or(cmp.Compare(b.isSilentDelete(), a.isSilentDelete()), cmp.Compare(a.renaming().To, b.renaming().To))
	}
	members = slices.SortedStableFunc(slices.Values(members), lossesFirst)
	worst := slices.MaxFunc(members, func(a, b *Entry) int { return cmp.Compare(a.rank(), b.rank()) })

	joined := join(worst, members)
	joined.Fixes = fix.Only(fix.AliasEach.With())
	listed := map[string]bool{}
	var consequences []string
	counts := map[string]int{}
	list := func(renaming fix.Renaming, consequence, counted string) {
		if listed[renaming.To] {
			return
		}
		listed[renaming.To] = true
		name := `"` + plan.URN(renaming.To).Name() + `"`
		joined.Rows = append(joined.Rows, []string{name, consequence})
		joined.Listing = append(joined.Listing, []string{name, renaming.Option})
		if counts[counted]++; counts[counted] == 1 {
			consequences = append(consequences, counted)
		}
	}
	for _, member := range members {
		consequence := cmp.Or(member.Brief, member.Certainty.Modal()+" fail the update")
		list(member.renaming(), consequence, consequence+" (`"+member.Policy+"`)")
	}
	for _, other := range others {
		list(other, "is made anew, and the old one deleted", "will be made anew")
	}
	if len(listed) == 1 {
		return worst
	}
	joined.Cause = fmt.Sprintf(
		"%d resources %s with no alias, so Pulumi creates each again and then deletes the old one:", len(listed), happened)
	if len(listed) > mostRows {
		for i, consequence := range consequences {
			consequences[i] = fmt.Sprint(counts[consequence], " ", consequence)
		}
		joined.Notes = []string{"In all, " + strings.Join(consequences, "; ") + "."}
	}
	return joined
}

// isSilentDelete returns 1 for a finding that Lost has made, and 0 for any other, so that entries can be sorted by it.
func (e *Entry) isSilentDelete() int {
	if strings.HasSuffix(e.Brief, deletedSilently) {
		return 1
	}
	return 0
}

// rank is highest for a finding that blocks. Then the surer finding wins, and then a failing create, because Pulumi
// creates before it deletes.
func (e *Entry) rank() int {
	rank := 2 * e.weight()
	if e.Blocks {
		rank += 100
	}
	if slices.Contains(e.Explains, e.On.Change) && e.On.Creates() {
		rank++
	}
	return rank
}
