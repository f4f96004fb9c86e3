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

// mergeKey is what two findings must have in common to be merged.
type mergeKey struct {
	policy, plural, region string
	blocks, overridden     bool
	certainty              model.Certainty
	holder                 holderKey
}

// holderKey is equal for a holder that the lookups of two resources have both found.
type holderKey struct{ title, id, detail string }

func keyOfHolder(holder fate.JudgedHolder) holderKey {
	return holderKey{holder.Title(), holder.ID, holder.Detail}
}

// mergeKeys returns one key for each holder. A finding about the `protect` option has no holders, and one key.
func (e *Entry) mergeKeys() (keys []mergeKey) {
	if e.Plural == "" {
		return nil
	}
	key := mergeKey{policy: e.Policy, plural: e.Plural, blocks: e.Blocks, overridden: e.Overridden, certainty: e.Certainty}
	if e.Delete == nil {
		return []mergeKey{key}
	}
	key.region = e.Delete.Region
	for _, holder := range e.Holders {
		key.holder = keyOfHolder(holder)
		keys = append(keys, key)
	}
	return keys
}

// Merged joins the findings of a destroy that share a holder. A load balancer that holds three subnets and
// a security group is then named once. It also joins the findings about the `protect` option.
func Merged(entries []*Entry) (merged []*Entry) {
	byKey := map[mergeKey][]*Entry{}
	for _, entry := range entries {
		for _, key := range entry.mergeKeys() {
			byKey[key] = append(byKey[key], entry)
		}
	}
	grouped := map[*Entry]bool{}
	for _, first := range entries {
		if grouped[first] {
			continue
		}
		grouped[first] = true
		// The group grows while the loop runs, until it has every entry that shares a key with one of its members.
		group := []*Entry{first}
		for i := 0; i < len(group); i++ {
			for _, key := range group[i].mergeKeys() {
				for _, other := range byKey[key] {
					if !grouped[other] {
						grouped[other] = true
						group = append(group, other)
					}
				}
				delete(byKey, key)
			}
		}
		merged = append(merged, mergeGroup(group))
	}
	return merged
}

func mergeGroup(group []*Entry) *Entry {
	// The state lists resources in the order in which their creates happened to finish.
	slices.SortFunc(group, func(a, b *Entry) int { return cmp.Compare(a.On.URN, b.On.URN) })
	merged := *group[0]
	if len(group) == 1 {
		return &merged
	}
	if merged.Delete == nil {
		merged.Finding = mergeProtected(group)
	} else {
		merged.Finding = mergeHeld(group)
	}
	return &merged
}

func mergeHeld(group []*Entry) Finding {
	first := group[0].Finding
	// The first notes say how the destroy fails. They differ only in how long the provider retries, so one is enough.
	commonNotes := min(1, len(first.Notes))
	found := Finding{On: first.On, Certainty: first.Certainty, Notes: slices.Clone(first.Notes[:commonNotes]), merged: group}
	var labels []string
	for _, entry := range group {
		labels = append(labels, entry.On.Label())
		for _, note := range entry.Notes[commonNotes:] {
			found.Notes = append(found.Notes, entry.On.Quoted()+": "+note)
		}
		found.FromAWS = append(found.FromAWS, entry.FromAWS...)
	}
	found.Cause = fmt.Sprintf("The destroy deletes %s. %s", prose.List(labels), first.Plural)
	if len(first.Fixes) > 0 {
		var holders fate.JudgedHolders
		for _, shared := range sharedHolders(group) {
			holders = append(holders, shared.JudgedHolder)
		}
		wording := fix.TakeOffAll
		if slices.ContainsFunc(group, func(entry *Entry) bool { return !entry.On.Kind().CanBeTakenOff() }) {
			wording = fix.DeleteOrMove
		}
		found.Fixes = fix.Only(wording.With(holders.Titles()))
	}
	return found
}

// sharedHolder is a holder of one or more of the resources in a merged finding.
type sharedHolder struct {
	fate.JudgedHolder
	firstDelete *fate.Delete
	// held has the logical names of those resources.
	held []string
}

func (s sharedHolder) uses() string { return "uses " + prose.Enumerate(s.held) }

// sharedHolders returns each holder of the entries once, with all of the interfaces and instances that any entry lists.
func sharedHolders(group []*Entry) (holders []*sharedHolder) {
	byKey := map[holderKey]*sharedHolder{}
	for _, entry := range group {
		for _, holder := range entry.Holders {
			key := keyOfHolder(holder)
			shared := byKey[key]
			if shared == nil {
				holder.LinkedHolder = new(*holder.LinkedHolder)
				shared = &sharedHolder{JudgedHolder: holder, firstDelete: entry.Delete}
				byKey[key] = shared
				holders = append(holders, shared)
			} else {
				shared.Interfaces = union(shared.Interfaces, holder.Interfaces)
				shared.Instances = union(shared.Instances, holder.Instances)
			}
			shared.held = append(shared.held, entry.On.Quoted())
		}
	}
	return holders
}

func union(a, b []string) []string { return sortedSet(slices.Concat(a, b)) }

// sortedSet returns the texts in order and without repeats.
func sortedSet(texts []string) []string { return slices.Compact(slices.Sorted(slices.Values(texts))) }

// Protected returns the finding for a resource that Pulumi itself refuses to delete.
func Protected(r model.Resource) Finding {
	return Finding{
		On:        r,
		Certainty: model.Certain,
		Impact:    Failure,
		Cause:     prose.Capitalize(r.Label()) + " has the `protect` option.",
		Plural:    "These have the `protect` option:",
		Notes:     []string{"Pulumi will refuse the destroy."},
		Fixes:     fix.Only(fix.Unprotect.With(fix.ShellWord(string(r.URN)))),
	}
}

func mergeProtected(group []*Entry) Finding {
	found := group[0].Finding
	found.Cause = found.Plural
	found.Fixes = fix.Only(fix.UnprotectEach.With())
	for _, entry := range group {
		found.Rows = append(found.Rows, []string{string(entry.On.URN)})
	}
	return found
}
