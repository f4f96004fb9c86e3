package report

import (
	"cmp"
	"fmt"
	"slices"

	"replaceguard/internal/fate"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/prose"
)

// bond is what two findings must have in common to be told as one.
type bond struct {
	policy, plural, region string
	blocks, overridden     bool
	certainty              model.Certainty
	holder                 identity
}

type identity struct{ title, id, detail string }

func identify(hold fate.JudgedHolder) identity { return identity{hold.Title(), hold.ID, hold.Detail} }

func (e *Entry) bonds() (bonds []bond) {
	shared := bond{policy: e.Policy, plural: e.Plural, blocks: e.Blocks, overridden: e.Overridden, certainty: e.Certainty}
	if e.Plural != "" && e.Delete == nil {
		return []bond{shared}
	}
	for _, hold := range e.Holders {
		if e.Plural != "" {
			shared.region, shared.holder = e.Delete.Region, identify(hold)
			bonds = append(bonds, shared)
		}
	}
	return bonds
}

// Merged tells as one the findings of a destroy that share a holder, and those on protected resources.
func Merged(entries []*Entry) (merged []*Entry) {
	sharing := map[bond][]*Entry{}
	for _, entry := range entries {
		for _, b := range entry.bonds() {
			sharing[b] = append(sharing[b], entry)
		}
	}
	told := map[*Entry]bool{}
	for _, first := range entries {
		if told[first] {
			continue
		}
		told[first] = true
		group := []*Entry{first}
		for i := 0; i < len(group); i++ {
			for _, b := range group[i].bonds() {
				for _, other := range sharing[b] {
					if !told[other] {
						told[other], group = true, append(group, other)
					}
				}
				delete(sharing, b)
			}
		}
		merged = append(merged, together(group))
	}
	return merged
}

func together(group []*Entry) *Entry {
	// The state lists resources in the order that they happened to finish.
	slices.SortFunc(group, func(a, b *Entry) int { return cmp.Compare(a.On.URN, b.On.URN) })
	joint := *group[0]
	switch {
	case len(group) == 1:
	case joint.Delete == nil:
		joint.Finding = allProtected(group)
	default:
		joint.Finding, joint.Parts = allHeld(group), group
	}
	return &joint
}

func allHeld(group []*Entry) Finding {
	first := group[0].Finding
	// A finding's first note is its consequence, in which they differ only by how long the provider retries.
	consequence := min(1, len(first.Notes))
	found := Finding{On: first.On, Certainty: first.Certainty, Notes: slices.Clone(first.Notes[:consequence])}
	var labels []string
	var holds fate.JudgedHolders
	position, held := map[identity]int{}, map[identity][]string{}
	for _, entry := range group {
		labels = append(labels, entry.On.Label())
		for _, note := range entry.Notes[consequence:] {
			found.Notes = append(found.Notes, entry.On.Quoted()+": "+note)
		}
		for _, hold := range entry.Holders {
			who := identify(hold)
			if i, seen := position[who]; seen {
				holds[i].Interfaces = union(holds[i].Interfaces, hold.Interfaces)
				holds[i].Instances = union(holds[i].Instances, hold.Instances)
			} else {
				hold.LinkedHolder = new(*hold.LinkedHolder)
				position[who], holds = len(holds), append(holds, hold)
			}
			held[who] = append(held[who], entry.On.Quoted())
		}
	}
	found.Cause = fmt.Sprintf("The destroy deletes %s. %s", prose.List(labels), first.Plural)
	for _, hold := range holds {
		found.Rows = append(found.Rows, append(row(hold), "uses "+prose.Enumerate(held[identify(hold)])))
	}
	if len(first.Fixes) > 0 {
		found.Fixes = fix.Only(fix.TakeOffAll.With(holds.Titles()))
	}
	return found
}

func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

// Protected words a resource that Pulumi itself refuses to delete.
func Protected(r model.Resource) Finding {
	return Finding{
		On: r, Certainty: model.Certain, Impact: Failure, Cause: prose.Capitalize(r.Label()) + " has the `protect` option.",
		Plural: "These have the `protect` option:", Notes: []string{"Pulumi will refuse the destroy."}, Fixes: fix.Only(fix.Unprotect.With(r.Quoted())),
	}
}

func allProtected(group []*Entry) Finding {
	found := group[0].Finding
	found.Cause, found.Fixes = found.Plural, fix.Only(fix.Unprotect.With("each"))
	for _, entry := range group {
		found.Rows = append(found.Rows, []string{string(entry.On.URN)})
	}
	return found
}
