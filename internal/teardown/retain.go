package teardown

import (
	"cmp"
	"slices"

	"replaceguard/internal/fate"
	"replaceguard/internal/loss"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// This file decides what stays in AWS.

const keepsItsData = "to keep its data"

// keepData has the delete leave a snapshot where it can, and otherwise retains the resource. A copy that expires, such
// as the recovery window of a secret, does not count as keeping the data.
func (p *planner) keepData(s model.Stored) {
	snapshot := lastingCopy(s)
	switch {
	case s.IsRetained():
	case snapshot == nil:
		p.retain(s.Resource, keepsItsData)
	case snapshot.IsLeft(s.Old.Property) == plan.Yes:
		p.retainNeeds(p.needs.OfCopy(s), "the "+snapshot.Noun+" of "+s.Quoted())
	case snapshot.NamedBy != "" && !s.Old.PendingDelete:
		p.takeSnapshot(s, snapshot)
	default:
		p.retain(s.Resource, keepsItsData)
	}
}

func (p *planner) storesThatMayBeFull() (stores []model.Stored) {
	for _, change := range p.stack.Changes {
		if s := p.stack.StoredOf(change); p.isDeletedStore(s) && lacksForceOption(s) {
			stores = append(stores, s)
		}
	}
	return stores
}

// retain sets `retainOnDelete` on a resource, and on all that has to stay with it.
func (p *planner) retain(r model.Resource, reason string) {
	if !r.Owned() || r.StaysInAWS() {
		return
	}
	edit := p.editOf(r.Change)
	edit.Retain, edit.Inputs, edit.Reasons = true, nil, []string{reason}
	r.Old.Retain = true
	p.retainAllThatGoesWith(p.stack.StoredOf(r.Change))
}

// retainNeedsOfRetained is for the data that the program already retains. That data stays under either choice, so its
// key must stay too.
func (p *planner) retainNeedsOfRetained() {
	var retained []model.Stored
	for _, change := range p.stack.Changes {
		if s := p.stack.StoredOf(change); s.Store != nil && s.Owned() && s.IsRetained() {
			retained = append(retained, s)
		}
	}
	for _, s := range sortedByURN(retained) {
		p.retainAllThatGoesWith(s)
	}
}

func (p *planner) retainAllThatGoesWith(s model.Stored) {
	if s.Store == nil {
		return
	}
	p.retainNeeds(p.needs.OfRetained(s), s.Quoted())
	for _, declared := range p.needs.UnwrittenItemsOf(s) {
		p.retain(declared, "since something other than Pulumi writes its contents")
	}
	// AWS does not name the owner of some network interfaces, such as those of an OpenSearch domain, so package fate cannot
	// tell that they stay. The dependencies in the state can.
	for _, held := range loss.HeldIfRetained(p.stack, s.Resource) {
		p.retain(held, "since "+s.Quoted()+" stays and needs it")
	}
}

func (p *planner) retainNeeds(needs []loss.Need, by string) {
	for _, need := range needs {
		p.retain(need.Resource, "since "+by+" needs it")
	}
}

// retainWhatStaysHeld retains each resource whose delete the stack itself would block, as a retained instance blocks
// that of its subnet. The subnet then holds its VPC in turn, so the deletes are judged again until nothing more has to stay.
// It returns the deletes that remain.
func (p *planner) retainWhatStaysHeld(deletes []*fate.Delete) []*fate.Delete {
	for {
		var removals []*model.Removal
		for _, d := range deletes {
			if !p.stack.LeavesInPlace(d.Resource) {
				removals = append(removals, d.Removal)
			}
		}
		slices.SortStableFunc(removals, func(a, b *model.Removal) int { return cmp.Compare(a.URN, b.URN) })
		deletes = fate.Deletes(p.stack, removals)
		someStay := false
		for _, d := range deletes {
			if reason := p.whyItMustStay(d); reason != "" {
				p.retain(d.Resource, reason)
				someStay = true
			}
		}
		if !someStay {
			return deletes
		}
	}
}

// whyItMustStay returns "" if the delete can be made to succeed.
func (p *planner) whyItMustStay(d *fate.Delete) string {
	for _, holder := range d.Judged.Obstacles() {
		if holder.IsLock() {
			continue
		}
		for _, owner := range append([]model.Resource{holder.Owner}, holder.Containers...) {
			if owner.Exists() && owner.Owned() && (owner.Old.Retain || owner.ToldToSkipDelete()) {
				return "since " + owner.Quoted() + " stays and uses it"
			}
		}
		switch {
		case holder.Behavior.Data && !p.deleteData && d.Kind().Data != "":
			return keepsItsData
		case holder.Behavior.Data && !p.deleteData, holder.LeavesHolderBehind():
			// A database's snapshots hold its option group.
			return "since snapshots that stay use it"
		}
	}
	return ""
}
