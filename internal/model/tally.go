package model

import (
	"slices"

	"replaceguard/internal/awsterms"
	"replaceguard/plan"
)

// Tally has everything that counts toward one limit in one place, such as the policies of the role "deploy".
// Package rejection makes it from the plan, and the survey adds what AWS says.
type Tally struct {
	Limit *Limit
	// ID is the parent's name or id in AWS. It is empty for a region, and for a parent that has none yet.
	ID string
	// Parent is the parent's resource. It is the zero Resource for a region, and for a parent outside the stack.
	Parent Resource
	// Steps has what each resource does to the count. Newest is the last of them that may add to it. In an
	// update that is the step which is about to run. AWS is asked with the credentials of its provider.
	Steps  []*TallyStep
	Newest *TallyStep

	// Before has the items that the parent has before the update. They come from the state until AWS has listed them.
	Before []awsterms.Item
	// NeedsListing asks the survey for that list. NotListed is set if AWS did not give it.
	NeedsListing, NotListed bool
	// Sizes has the size of each item with a SizedBy, by that id, as far as AWS has given it.
	Sizes map[string]int
	// Quota is the account's limit as AWS reports it, or zero. NoQuota says why AWS did not, if it was asked.
	Quota   int
	NoQuota string
}

// TallyStep is what the update does to the items of one resource.
type TallyStep struct {
	Resource
	// Had has the resource's items in the state, and Has its items after the update.
	Had, Has []awsterms.Item
	// Sends has the items of Has that the provider writes to AWS.
	Sends []awsterms.Item
	// Removes has the keys of the items that the provider takes away. If RemovesOthers is set, it also takes away every
	// item that the resource does not have.
	Removes       []string
	RemovesOthers bool
	// RemovesFirst says whether that happens before the resource's own items are sent.
	RemovesFirst plan.Answer
	// RemovesAtEnd is set when it happens only after every other step, as the delete of a removed resource does.
	RemovesAtEnd bool
	// IsUnreadable is set when the state has the resource's items encrypted, so that the pack cannot see what it removes.
	IsUnreadable bool
}

// Subject returns the resource that a message about the tally is reported on.
func (t *Tally) Subject() Resource {
	if t.Parent.Exists() {
		return t.Parent
	}
	return t.Newest.Resource
}

// UnsizedIDs returns each SizedBy among the items for which Sizes has no entry yet.
func (t *Tally) UnsizedIDs() (ids []string) {
	items := slices.Clone(t.Before)
	for _, step := range t.Steps {
		items = append(items, step.Sends...)
	}
	for _, item := range items {
		if _, isSized := t.Sizes[item.SizedBy]; item.SizedBy != "" && !isSized {
			ids = append(ids, item.SizedBy)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(ids)))
}
