package grouprules

import (
	"replaceguard/internal/props"
	"replaceguard/internal/sgrules"
)

// inlineList is what one side of a group allows inline.
type inlineList struct {
	// managed is set when the update enforces a list.
	managed, hasUnknowns bool
	before, after        sgrules.Allowed
}

// inlineLists reads each list once, however many rules are added beside it.
type inlineLists map[sideByID]inlineList

// sideByID has the id that `self` stands for.
type sideByID struct {
	Side
	id string
}

// inline returns the zero value for a group that is not in the stack.
func (a *addition) inline(direction string) inlineList {
	side := sideByID{Side{a.group, direction}, a.groupID}
	list, known := a.lists[side]
	if known || !a.group.Exists() {
		return list
	}
	managed := ManagedList(a.group, direction)
	list.managed, list.hasUnknowns = !managed.Absent(), managed.Has(props.Value.Unknown)
	list.after = sgrules.AllowedBy(sgrules.Inline(direction, managed, a.groupID))
	if a.group.Old != nil {
		list.before = sgrules.AllowedBy(sgrules.Inline(direction, a.group.Old.Inputs().Get(direction), a.groupID))
	}
	a.lists[side] = list
	return list
}

func (a *addition) wasInline(grant sgrules.Grant) bool {
	return a.inline(grant.Direction).before[grant.Permission]
}
