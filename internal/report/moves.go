package report

import (
	"cmp"
	"fmt"
	"slices"

	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// move is the resources that have gone under one parent. Those that an ignore list lets through are told apart.
type move struct {
	parent     *plan.Change
	overridden bool
}

// Moves tells as one the findings that a move under another parent causes.
func Moves(stack model.Stack, entries []*Entry) (told []*Entry) {
	members, moveOf := map[move][]*Entry{}, map[*Entry]move{}
	for _, entry := range entries {
		if renaming := entry.renaming(); renaming.To != "" {
			renamed, old := stack.Of(stack.Find(plan.URN(renaming.To))), stack.Of(stack.Find(plan.URN(renaming.From)))
			if m := (move{stack.MovedUnder(renamed, old), entry.Overridden}); m.parent != nil {
				members[m], moveOf[entry] = append(members[m], entry), m
			}
		}
	}
	if len(members) == 0 {
		return entries
	}
	others := movedByName(stack)
	for _, entry := range entries {
		switch m, moved := moveOf[entry]; {
		case !moved:
			told = append(told, entry)
		case members[m][0] == entry && m.overridden:
			told = append(told, moveEntry(m.parent, members[m], nil))
		case members[m][0] == entry:
			isLetThrough := func(r fix.Renaming) bool {
				return slices.ContainsFunc(members[move{m.parent, true}], func(e *Entry) bool { return e.renaming().To == r.To })
			}
			told = append(told, moveEntry(m.parent, members[m], slices.DeleteFunc(others[m.parent], isLetThrough)))
		}
	}
	return told
}

// renaming returns the alias that mends a finding by itself, if one does.
func (f Finding) renaming() fix.Renaming {
	for _, steps := range f.Fixes {
		if len(steps) == 1 && steps[0].Renaming.To != "" {
			return steps[0].Renaming
		}
	}
	return fix.Renaming{}
}

// movedByName returns, for each new parent, the resources that have kept their type and name.
// Most cause no finding, but each is made anew without its alias.
func movedByName(stack model.Stack) map[*plan.Change][]fix.Renaming {
	type name struct{ typ, name string }
	left, moved := map[name][]*plan.Change{}, map[*plan.Change][]fix.Renaming{}
	for _, change := range stack.Changes {
		if key := (name{change.Type, change.URN.Name()}); change.Op == plan.Delete && change.Owned() && !change.Old.PendingDelete {
			left[key] = append(left[key], change)
		}
	}
	for _, change := range stack.Changes {
		if olds := left[name{change.Type, change.URN.Name()}]; change.Op == plan.Create && len(olds) == 1 {
			parent, from := stack.MovedUnder(stack.Of(change), stack.Of(olds[0])), string(olds[0].URN)
			moved[parent] = append(moved[parent], fix.Renaming{From: from, To: string(change.URN), Option: fix.LanguageOf(stack.Language()).Alias(from)})
		}
	}
	return moved
}

func moveEntry(parent *plan.Change, members []*Entry, others []fix.Renaming) *Entry {
	members = slices.SortedStableFunc(slices.Values(members), func(a, b *Entry) int { return cmp.Compare(a.renaming().To, b.renaming().To) })
	lead := slices.MinFunc(members, func(a, b *Entry) int { return cmp.Compare(b.rank(), a.rank()) })
	joint := Entry{Policy: lead.Policy, Blocks: lead.Blocks, Overridden: lead.Overridden}
	joint.Finding = Finding{On: lead.On, Certainty: lead.Certainty, Impact: lead.Impact, Fixes: fix.Only(fix.AliasEach.With()), RowsAreProse: true}
	listed := map[string]bool{}
	list := func(renaming fix.Renaming, consequence string) {
		if name := `"` + plan.URN(renaming.To).Name() + `"`; !listed[renaming.To] {
			listed[renaming.To] = true
			joint.Rows, joint.Listing = append(joint.Rows, []string{name, consequence}), append(joint.Listing, []string{name, renaming.Option})
		}
	}
	for _, member := range members {
		list(member.renaming(), cmp.Or(member.Brief, member.Certainty.Modal()+" fail the update"))
		if member.Blocks {
			joint.Blocked = append(joint.Blocked, member.On.Change)
		}
	}
	for _, other := range others {
		list(other, "is made anew, and the old one deleted")
	}
	if len(listed) == 1 {
		return lead
	}
	joint.Cause = fmt.Sprintf("%d resources have moved under %s with no alias, so Pulumi creates each again and then deletes the old one:", len(listed), model.Quoted(parent))
	return &joint
}

// rank orders the findings of a move: what blocks, then what is surest, then what stops the update soonest.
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
