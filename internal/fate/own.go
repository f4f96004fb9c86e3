package fate

import (
	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// locked decides for a setting of the target itself. No order helps, because a delete reads the old state.
func (j judge) locked(l model.LinkedHolder) Verdict {
	const drifted = "set in AWS, outside Pulumi"
	lock, old := l.Lock, j.target.Old
	switch shown := lock.IsOnInState(old); {
	case l.Grip == awsdeps.Loose:
		return unknown(l.Note)
	case lock.InState == nil, shown == plan.Yes:
		return stays("")
	case lock.ProviderTurnsOff == nil || !lock.ProviderTurnsOff(old), j.Refreshes() == plan.Yes:
		return stays(drifted)
	// Once a refresh has recorded the setting, the provider respects it.
	case shown == plan.Maybe, j.Refreshes() == plan.Maybe:
		return unknown(drifted + ", and the provider may turn it off")
	}
	return released
}

func (j judge) clearsAway(l model.LinkedHolder) bool {
	_, cleared := j.ForceRemoves(j.target.Resource, l.Type)
	return cleared == plan.Yes && l.Grip != awsdeps.Dangling
}

// unlessCleared withdraws "stays" from a holder that the provider may remove.
func (j judge) unlessCleared(l model.LinkedHolder, v Verdict) Verdict {
	if by, cleared := j.ForceRemoves(j.target.Resource, l.Type); cleared == plan.Maybe && v.obstructs() {
		v.Fate, v.Why = Unknown, "may be removed by the provider, under `"+by.Property+"`"
	}
	return v
}

func leftBehind(l model.LinkedHolder) (left plan.Answer, why string) {
	if l.Reference.LeftBehind == nil || !l.Owner.Removes() || !l.Owner.Owned() {
		return plan.No, ""
	}
	return l.Reference.LeftBehind(l.Owner.Old, l.Holder)
}

// LeavesHolderBehind reports a holder whose own delete is sure to leave something in its place.
func (h JudgedHolder) LeavesHolderBehind() bool {
	left, _ := leftBehind(*h.LinkedHolder)
	return left == plan.Yes
}

// unlessLeftBehind keeps a holder whose delete leaves something that holds on in its place.
func unlessLeftBehind(l model.LinkedHolder, v Verdict) Verdict {
	switch left, why := leftBehind(l); {
	case v.Fate == Stays:
	case left == plan.Yes && l.Owner.Doubt == "" && !v.obstructs():
		return stays(why)
	case left != plan.No:
		return unknown(why)
	}
	return v
}
