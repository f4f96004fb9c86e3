package fate

import (
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// outsideHolder decides for a holder that has no owner in the stack, such as an instance that was launched by hand.
// The update does nothing to such a holder, so the verdict depends on how firmly it holds.
func (j judge) outsideHolder(holder model.LinkedHolder, order plan.Order) Verdict {
	switch {
	case holder.Grip == awsdeps.Dangling:
		return Verdict{Fate: Dangles, Why: holder.Note}
	case holder.Grip == awsdeps.Loose && holder.Behavior.WhySlow != "":
		return Verdict{Fate: Slow, Why: holder.Note + "; " + holder.Behavior.WhySlow}
	case holder.Grip == awsdeps.Loose:
		return unknown(holder.Note)
	// An untraced holder is a network interface that an AWS service made for a resource which the lookup could not
	// identify. That resource may be in this stack after all, and may let go in time.
	case holder.Grip == awsdeps.Untraced && (order == plan.DeleteLast || j.someReferrerMayLetGo()):
		return unknown(holder.Note + ", perhaps one of this stack")
	}
	return stays(holder.Note)
}

// someReferrerMayLetGo reports whether any resource of the stack that names the target may let go in time for
// a delete that comes first.
func (j judge) someReferrerMayLetGo() bool {
	if j.Mode == plan.Updating {
		return true
	}
	if j.cache.someReferrerMayLetGo == nil {
		j.cache.someReferrerMayLetGo = new(slices.ContainsFunc(j.target.Referrers, j.referrerMayLetGo))
	}
	return *j.cache.someReferrerMayLetGo
}

func (j judge) referrerMayLetGo(referrer model.Resource) bool {
	// A part, such as a security group rule, has no network interface, so it cannot be the untraced holder.
	if referrer.Decl.Part != nil {
		return false
	}
	return j.ownedHolder(j.withOwner(model.LinkedHolder{}, referrer), plan.DeleteFirst).Fate != Stays
}
