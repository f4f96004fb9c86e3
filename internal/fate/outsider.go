package fate

import (
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// outsider decides for a holder that no resource of the stack is seen to control.
func (j judge) outsider(l model.LinkedHolder, order plan.Order) Verdict {
	switch {
	case l.Grip == awsdeps.Dangling:
		return Verdict{Fate: Dangles, Why: l.Note}
	case l.Grip == awsdeps.Loose && l.Behavior.WhySlow != "":
		return Verdict{Fate: Slow, Why: l.Note + "; " + l.Behavior.WhySlow}
	case l.Grip == awsdeps.Loose:
		return unknown(l.Note)
	case l.Grip == awsdeps.Untraced && (order == plan.DeleteLast || j.someMemberLeaves()):
		return unknown(l.Note + ", perhaps one of this stack")
	}
	return stays(l.Note)
}

// someMemberLeaves reports whether any resource of this stack might let go in time, and so explain an untraced holder.
func (j judge) someMemberLeaves() bool {
	if j.known.someMemberLeaves == nil {
		j.known.someMemberLeaves = new(j.Mode == plan.Updating || slices.ContainsFunc(j.target.Referrers, func(member model.Resource) bool {
			return member.Decl.Part == nil && j.member(j.linkTo(member, model.LinkedHolder{}), plan.DeleteFirst).Fate != Stays
		}))
	}
	return *j.known.someMemberLeaves
}

// linkTo puts another resource in the place of a holder's owner.
func (j judge) linkTo(owner model.Resource, l model.LinkedHolder) model.LinkedHolder {
	l.Owner, l.Reference = owner, owner.ReferenceTo(j.target.Kind()).For(l.Holder)
	return l
}

// unlessMade withdraws "stays" from a holder that nothing in the stack asked for, if something there could have made it.
func (j judge) unlessMade(l model.LinkedHolder, order plan.Order, v Verdict) Verdict {
	if v.Fate != Stays && v.Fate != Likely || !l.Unmanaged {
		return v
	}
	holder := madeHolder{typ: l.Type, deliberate: l.Behavior.NeverSideEffect, order: order}
	if l.Behavior.Origin != nil {
		holder.origin = l.Behavior.Origin(l.Holder)
	}
	if maker := j.makerOf(holder); maker.Exists() {
		return unknown("may be controlled by " + maker.Quoted())
	}
	return v
}

// madeHolder is all that decides which maker explains a holder.
type madeHolder struct {
	typ        awsdeps.HolderType
	origin     model.Origin
	deliberate bool
	order      plan.Order
}

func (j judge) makerOf(holder madeHolder) model.Resource {
	found, known := j.known.makers[holder]
	if known {
		return found
	}
	explains := func(maker model.PossibleController) bool {
		return couldHaveMade(maker, holder) && j.actsInTime(maker.Resource, holder.order)
	}
	if i := slices.IndexFunc(j.target.PossibleControllers, explains); i >= 0 {
		found = j.target.PossibleControllers[i].Resource
	}
	j.known.makers[holder] = found
	return found
}

// couldHaveMade asks for more evidence the less is known of the maker and the farther it is from the target.
func couldHaveMade(maker model.PossibleController, holder madeHolder) bool {
	switch makes, origin := maker.Decl.Controls, holder.origin; makes.Scope {
	case model.ControlsAnything:
		return maker.Direct || origin != model.MadeDirectly
	case model.ControlsUnknown:
		return (maker.Direct || origin == model.MadeByService) && (maker.Decl.NotInAWS || !holder.deliberate)
	case model.ControlsOwnParts:
		return slices.Contains(makes.HolderTypes, holder.typ) && origin != model.MadeDirectly
	case model.ControlsNothing:
	}
	return false
}

func (j judge) actsInTime(maker model.Resource, order plan.Order) bool {
	switch {
	case order == plan.DeleteLast:
		return true
	case maker.Removes() || maker.Unplanned:
		return j.ahead(j.linkTo(maker, model.LinkedHolder{})).Fate != Stays
	}
	return !j.waits(maker.Change)
}
