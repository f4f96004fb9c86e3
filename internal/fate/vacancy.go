package fate

import (
	"cmp"
	"slices"

	"replaceguard/internal/model"
	"replaceguard/plan"
)

// freed reports whether the other resource has given up the key by the time that it is asked for.
func (m *Meeting) freed(stack model.Stack) plan.Answer {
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
	case standsOnDeleteFirst(stack, other):
		if m.Identity.Lingers(other.Old) {
			return plan.No
		}
		return inTime
	case m.OtherRemains(), m.Identity.Lingers(other.Old):
		return plan.No
	}
	return min(inTime, DeletesFirst(stack, other))
}

// DeletesFirst reports whether the old object goes before its successor comes. The row settles what the traits leave open.
func DeletesFirst(stack model.Stack, r model.Resource) plan.Answer {
	identity := stack.Catalog.Identity(r.Type)
	switch option := r.Goal != nil && r.Goal.DeleteBeforeReplace != nil && *r.Goal.DeleteBeforeReplace; {
	case r.Order == plan.DeleteFirst, option && stack.Recreates(r):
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

// standsOnDeleteFirst reports whether anything that the old resource depends on may be deleted ahead of its own replacement.
func standsOnDeleteFirst(stack model.Stack, r model.Resource) bool {
	seen := map[plan.URN]bool{}
	for urns := slices.Clone(r.Old.Dependencies); len(urns) > 0; urns = urns[1:] {
		source := stack.Of(stack.Find(urns[0]))
		if seen[urns[0]] || !source.Exists() || source.Old == nil {
			continue
		}
		// A running update sees only some replacements.
		unseen := stack.Mode == plan.Updating && source.Op == plan.Keep && (source.Edited() || stack.Recreates(source))
		if unseen || source.Op == plan.Replace && DeletesFirst(stack, source) != plan.No {
			return true
		}
		seen[urns[0]], urns = true, append(urns, source.Old.Dependencies...)
	}
	return false
}

// mayRemoveOutsider returns a change that comes before an arrival and can remove what the stack does not list:
// a script or a template, or an edit of what the arrival lives in.
func mayRemoveOutsider(stack model.Stack, a *model.Arrival) model.Resource {
	var containers []plan.URN
	for _, part := range a.Identity.Parts {
		if !part.Free {
			containers = append(containers, a.After.PropertyDependencies[part.Name]...)
		}
	}
	seen := map[plan.URN]bool{}
	for urns := slices.Clone(a.After.Dependencies); len(urns) > 0; urns = urns[1:] {
		source := stack.Of(stack.Find(urns[0]))
		if seen[urns[0]] || !source.Exists() || source.After == nil {
			continue
		}
		changes := source.Creates() || source.Old != nil && source.Edited()
		if changes && (source.Decl.Makes.Reach == model.Anything || slices.Contains(containers, urns[0])) ||
			source.Op == plan.Replace && DeletesFirst(stack, source) != plan.No {
			return source
		}
		seen[urns[0]], urns = true, append(urns, source.After.Dependencies...)
	}
	return model.Resource{}
}
