package fate

import (
	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// lock decides for a setting of the target that refuses its own delete, such as deletion protection.
// The order does not matter, because Pulumi never updates a resource that it is about to delete.
func (j judge) lock(holder model.LinkedHolder) Verdict {
	lock := holder.Lock
	inState := lock.IsOnInState(j.target.Old)
	switch {
	// The state suggests that the lock is on, but the setting is encrypted or AWS has not confirmed it.
	case holder.Grip == awsdeps.Loose:
		return unknown(holder.Note)
	case lock.InState == nil, inState == plan.Yes:
		return stays("")
	}

	// The lock is on in AWS, and the state does not show that. The provider turns off such a lock on a database that
	// has `applyImmediately`, unless a refresh has first recorded the lock in the state.
	const setOutsidePulumi = "set in AWS, outside Pulumi"
	providerTurnsOff := lock.ProviderTurnsOff != nil && lock.ProviderTurnsOff(j.target.Old)
	switch {
	case !providerTurnsOff, j.Refreshes() == plan.Yes:
		return stays(setOutsidePulumi)
	case inState == plan.Maybe, j.Refreshes() == plan.Maybe:
		return unknown(setOutsidePulumi + ", and the provider may turn it off")
	}
	return released
}
