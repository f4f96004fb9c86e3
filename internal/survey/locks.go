package survey

import (
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// addIfLock adds a holder that AWS listed if it is a setting of the target itself, such as deletion protection.
// It reports whether the holder is such a setting.
func (l linker) addIfLock(holder awsdeps.Holder) bool {
	for _, lock := range l.removal.Decl.Delete.Locks {
		if lock.HolderType == holder.Type && !lock.ByProvider {
			l.removal.Holders = append(l.removal.Holders, model.LinkedHolder{Holder: holder, Lock: lock})
			return true
		}
	}
	return false
}

// addLocksInState adds the locks that the state shows, unless AWS has the last word on them and has answered.
// AWS has no say in a lock that the provider enforces, such as a database's final snapshot that has no name.
func (l linker) addLocksInState(awsAnswered bool) {
	for _, lock := range l.removal.Decl.Delete.Locks {
		isOn := lock.IsOnInState(l.removal.Old)
		decidedByAWS := awsAnswered && !lock.ByProvider
		if isOn == plan.No || decidedByAWS {
			continue
		}
		holder := awsdeps.Holder{Type: lock.HolderType, Name: lock.State}
		if isOn == plan.Maybe {
			holder.Grip = awsdeps.Loose
			holder.Note = "perhaps: the setting is a secret"
		} else if !lock.ByProvider {
			holder.Grip = awsdeps.Loose
			holder.Note = "as the state has it, which AWS did not confirm"
		}
		// The lock goes first in the list, because the provider's own refusal comes before any of AWS's.
		l.removal.Holders = slices.Insert(l.removal.Holders, 0, model.LinkedHolder{Holder: holder, Lock: lock})
	}
}
