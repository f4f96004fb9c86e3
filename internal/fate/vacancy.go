package fate

import (
	"cmp"
	"slices"

	"replaceguard/internal/model"
	"replaceguard/plan"
)

// freed reports whether the other resource has given up the key by the time that it is asked for.
func (m *Meeting) freed(stack upstream) plan.Answer {
	other, inTime := m.Other, plan.Maybe
	if m.IsItself() || stack.Waits(m.Change, cmp.Or(other.Root, other.Change)) {
		inTime = plan.Yes
	}
	switch {
	case other.Op == plan.Undecided:
		return plan.Maybe
	case other.Op == plan.Keep && !m.IsItself():
		if other.Goal == nil || hadKey(m.Identity, other.Old, m.Identity.KeptKey(other.Change)) {
			return plan.No
		}
		return inTime
	// What it lives in can take it along, retained or not.
	case stack.standsOnDeleteFirst(other):
		if m.Identity.Lingers(other.Old) {
			return plan.No
		}
		return inTime
	case m.OtherRemains(), m.Identity.Lingers(other.Old):
		return plan.No
	}
	return min(inTime, DeletesFirst(stack.Stack, other))
}

// DeletesFirst reports whether the old object goes before its successor comes. The row settles what the traits leave open.
func DeletesFirst(stack model.Stack, r model.Resource) plan.Answer {
	identity := stack.Catalog.UniqueKey(r.Type)
	switch option := r.Goal != nil && r.Goal.DeleteBeforeReplace != nil && *r.Goal.DeleteBeforeReplace; {
	case r.Order == plan.DeleteFirst, option && stack.WillCreate(r):
		return plan.Yes
	case r.Order == plan.DeleteLast:
		return plan.No
	// With no cause of its own, it follows its provider to another region.
	case identity == nil, !r.Unexplained && len(r.Causes) == 0:
		return plan.Maybe
	case r.Old.HasTrigger && !r.Edited():
		return plan.No
	}
	chosen := func(part model.KeyPart) bool {
		return part.Generated && !r.Inputs().Get(part.Name).Absent() && !slices.Contains(r.Goal.Defaults, part.Name)
	}
	switch {
	case !identity.DeletesFirst && !slices.ContainsFunc(identity.Parts, chosen):
		return plan.No
	// The provider asks to delete first only when it sees the need for a replacement itself.
	case len(r.Old.ReplaceOnChanges) > 0, r.Old.HasTrigger, !identity.DeletesFirst && r.Goal.Defaults == nil:
		return plan.Maybe
	}
	return plan.Yes
}

// upstream is a stack with the searches that its arrivals share.
type upstream struct {
	model.Stack
	deleteFirsts, removers model.AncestorSearch
}

func newUpstream(stack model.Stack) upstream {
	u := upstream{Stack: stack}
	oldDependencies := func(change *plan.Change) []*plan.Change { return stack.FindAll(change.Old.Dependencies, isInState) }
	u.deleteFirsts, u.removers = model.NewAncestorSearch(oldDependencies, u.mayGoFirst), model.NewAncestorSearch(u.newDependencies, u.mayRemoveAnything)
	return u
}

func (u upstream) newDependencies(change *plan.Change) []*plan.Change {
	return u.FindAll(change.After.Dependencies, func(source *plan.Change) bool { return source.After != nil })
}

// standsOnDeleteFirst reports whether anything that the old resource depends on may be deleted ahead of its own replacement.
func (u upstream) standsOnDeleteFirst(r model.Resource) bool {
	return u.deleteFirsts.Above(r.Change) != nil
}

func (u upstream) mayGoFirst(change *plan.Change) bool {
	r := u.Of(change)
	// A running update sees only some replacements.
	unseen := u.Mode == plan.Updating && r.Op == plan.Keep && (r.Edited() || u.WillCreate(r))
	return unseen || r.Op == plan.Replace && DeletesFirst(u.Stack, r) != plan.No
}

// mayRemoveOutsider returns a change that comes before an arrival and can remove what the stack does not list:
// a script or a template, or an edit of what the arrival lives in.
func (u upstream) mayRemoveOutsider(a *model.Arrival) model.Resource {
	containers := map[*plan.Change]bool{}
	for _, part := range a.Identity.Parts {
		for _, urn := range a.After.PropertyDependencies[part.Name] {
			containers[u.Find(urn)] = containers[u.Find(urn)] || !part.Free
		}
	}
	for _, source := range u.newDependencies(a.Change) {
		if containers[source] && isChanging(u.Of(source)) || u.mayRemoveAnything(source) {
			return u.Of(source)
		}
	}
	return u.Of(u.removers.Above(a.Change))
}

func (u upstream) mayRemoveAnything(change *plan.Change) bool {
	r := u.Of(change)
	return r.Decl.Controls.Scope == model.ControlsAnything && isChanging(r) || r.Op == plan.Replace && DeletesFirst(u.Stack, r) != plan.No
}

func isChanging(r model.Resource) bool { return r.Creates() || r.Old != nil && r.Edited() }
