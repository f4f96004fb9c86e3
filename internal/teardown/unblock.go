package teardown

import (
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/fate"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// This file decides how to free the resources that the destroy deletes.

const allowsTheDelete = "to allow the delete"

// unblock finds a remedy for every holder of the deletes.
func (p *planner) unblock(deletes []*fate.Delete) {
	// A role's outside policies can be detached by hand, or by the provider under `forceDetachPolicies`. The option saves
	// commands but takes a deployment, so it is chosen only if the plan has one anyway.
	var undecided []*fate.Delete
	for _, d := range deletes {
		locks, holders := d.Judged.Obstacles().Split(fate.JudgedHolder.IsLock)
		for _, lock := range locks {
			p.unlock(d, lock)
		}
		lacksCommand := func(holder fate.JudgedHolder) bool { return p.releaseOf(d, holder).Command == nil }
		switch {
		case len(holders) == 0:
		case forceOption(d) == nil:
			p.releaseEach(d, holders)
		case slices.ContainsFunc(holders, lacksCommand):
			p.force(d)
		default:
			undecided = append(undecided, d)
		}
	}
	for _, d := range undecided {
		if len(p.edits) > 0 {
			p.force(d)
		} else {
			p.releaseEach(d, d.Judged.Obstacles())
		}
	}
	// What is inside a VPC, such as a hand-made subnet, can be held in turn by the holders of the other resources.
	slices.SortStableFunc(p.plan.RemoveInAWS, func(a, b Release) int { return vpcContentsLast(a) - vpcContentsLast(b) })
}

func vpcContentsLast(release Release) int {
	if release.Of.Kind().ContainsHolders {
		return 1
	}
	return 0
}

// forceOption returns the input under which the provider removes every holder, such as `forceDestroy`, or nil.
func forceOption(d *fate.Delete) *model.ForceOption {
	for i, option := range d.Decl.Delete.ForceOptions {
		if option.Loses != "" {
			return &d.Decl.Delete.ForceOptions[i]
		}
	}
	return nil
}

func (p *planner) force(d *fate.Delete) {
	option := forceOption(d)
	p.set(d.Resource, "to delete "+option.Loses, Input{option.Property, props.Bool(true)})
}

// unlock turns off a setting of the resource itself.
func (p *planner) unlock(d *fate.Delete, holder fate.JudgedHolder) {
	lock := holder.Lock
	// A lock with no setting to turn off is about the final snapshot, whose name is missing or taken.
	isAboutSnapshot := lock.Unlock == ""
	switch {
	case isAboutSnapshot && p.edits[d.Change] != nil && p.setsSnapshot(d.Change):
		// keepData has given the snapshot a new name already.
	case isAboutSnapshot:
		p.renameOrSkipSnapshot(p.stack.StoredOf(d.Change))
	// Deploying a setting changes nothing if the state has it off already, or no longer follows the program.
	case d.Old.PendingDelete || lock.IsOnInState(d.Old) == plan.No:
		p.plan.RemoveInAWS = append(p.plan.RemoveInAWS, p.releaseOf(d, holder))
	default:
		p.set(d.Resource, allowsTheDelete, Input{lock.Properties[0], props.Bool(false)})
	}
}

// setsSnapshot reports whether the resource's edit already gives its final snapshot a new name.
func (p *planner) setsSnapshot(change *plan.Change) bool {
	edit := p.edits[change]
	snapshot := lastingCopy(edit.Stored)
	return snapshot != nil && slices.ContainsFunc(edit.Inputs, func(input Input) bool { return input.Name == snapshot.NamedBy })
}

// unlockOtherStores is for what delete-blocked does not check, such as the protection of a user pool. Only the state shows it.
func (p *planner) unlockOtherStores(refused []model.Stored) {
	isRefused := map[*plan.Change]bool{}
	for _, s := range refused {
		isRefused[s.Change] = true
	}
	for _, change := range p.stack.Changes {
		s := p.stack.StoredOf(change)
		if !p.isDeletedStore(s) {
			continue
		}
		if asksForImpossibleSnapshot(s) {
			p.renameOrSkipSnapshot(s)
		}
		if s.Kind() != nil {
			continue
		}
		if lacksForceOption(s) {
			p.set(s.Resource, "to delete "+s.Store.Contents, Input{s.Store.Force, props.Bool(true)})
		}
		if s.Old.Property(s.Store.MayRefuse).True() {
			p.set(s.Resource, allowsTheDelete, Input{s.Store.MayRefuse, props.Bool(false)})
		}
		if s.Store.ProviderRefuses != nil && s.Store.ProviderRefuses(s.Old.Property) {
			p.renameOrSkipSnapshot(s)
		}
		protection := s.Old.Property(s.Store.Protection)
		isOnInState := model.IsOn(protection) != plan.No
		refusedOnlyByAWS := isRefused[change] && !s.Old.Protect && !p.providerRefusedAtFirst(s)
		switch {
		case isOnInState && !s.Old.PendingDelete:
			p.set(s.Resource, allowsTheDelete, Input{s.Store.Protection, model.TurnedOff(protection)})
		case isOnInState, refusedOnlyByAWS:
			p.plan.ProtectedInAWS = append(p.plan.ProtectedInAWS, s)
		}
	}
	sortedByURN(p.plan.ProtectedInAWS)
}

// isDeletedStore reports whether the resource is a data store that the destroy asks AWS to delete.
func (p *planner) isDeletedStore(s model.Stored) bool {
	return s.Store != nil && s.Owned() && !s.IsRetained() && !p.stack.SkipsDelete(s.Change)
}

// lacksForceOption reports a data store whose delete fails unless it is empty, and about which AWS was not asked. A backup
// vault without `forceDestroy` is one.
func lacksForceOption(s model.Stored) bool {
	return s.Kind() == nil && s.Store.Force != "" && !s.Old.Property(s.Store.Force).True()
}

// providerRefusedAtFirst goes by the record as it was before any edit.
func (p *planner) providerRefusedAtFirst(s model.Stored) bool {
	unedited, isEdited := p.unedited[s.Old]
	return isEdited && s.Store.ProviderRefuses != nil && s.Store.ProviderRefuses(unedited.Property)
}

func (p *planner) releaseEach(d *fate.Delete, holders fate.JudgedHolders) {
	for _, holder := range holders {
		release := p.releaseOf(d, holder)
		switch {
		case holder.Fate == fate.Stays:
			p.plan.RemoveInAWS = append(p.plan.RemoveInAWS, release)
		case p.canBeDestroyedFirst(d, holder):
			p.plan.DestroyFirst = append(p.plan.DestroyFirst, release)
		default:
			release.Command = nil
			p.plan.MayStillBlock = append(p.plan.MayStillBlock, release)
		}
	}
}

// releaseOf gives no command for a holder that another stack or tool manages, since that would put the holder back.
func (p *planner) releaseOf(d *fate.Delete, holder fate.JudgedHolder) Release {
	release := Release{Holder: holder, Of: d}
	if command := p.stack.Catalog.HolderBehaviors[holder.Type].Release; command != nil && holder.ManagedBy == "" {
		release.Command = command(d.Resource, holder.Holder)
	}
	return release
}

// canBeDestroyedFirst reports whether the holder is the stack's own, and only its place in the order of the deletes is
// wrong. A targeted destroy also takes whatever depends on its target, so the held resource must not depend on the holder.
func (p *planner) canBeDestroyedFirst(d *fate.Delete, holder fate.JudgedHolder) bool {
	owner := holder.Owner
	if !owner.Exists() || !owner.Owned() || p.stack.SkipsDelete(owner.Change) || holder.Grip != awsdeps.Firm {
		return false
	}
	dependencies := func(change *plan.Change) []*plan.Change {
		urns := append(slices.Clip(change.Old.Dependencies), change.Old.Parent)
		return p.stack.FindAll(urns, func(*plan.Change) bool { return true })
	}
	isOwner := func(change *plan.Change) bool { return change == owner.Change }
	isTooLate := p.stack.DeleteRound(owner.Change) <= p.stack.DeleteRound(d.Change)
	return isTooLate && !owner.Old.PendingDelete && model.NewAncestorSearch(dependencies, isOwner).Above(d.Change) == nil
}
