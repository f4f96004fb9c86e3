package survey

import (
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// addLock adds a holder that is one of the resource's own settings, and reports whether it is.
func (l linker) addLock(holder awsdeps.Holder) bool {
	locks := l.rm.Decl.Delete.Locks
	i := slices.IndexFunc(locks, func(lock *model.Lock) bool { return lock.HolderType == holder.Type && !lock.ByProvider })
	if i >= 0 {
		l.rm.Holders = append(l.rm.Holders, model.LinkedHolder{Holder: holder, Lock: locks[i]})
	}
	return i >= 0
}

// addLocksInState adds those that the provider enforces itself, and those on which AWS did not have its say.
func (l linker) addLocksInState(answered bool) {
	for _, lock := range l.rm.Decl.Delete.Locks {
		shown := lock.IsOnInState(l.rm.Old)
		if shown == plan.No || answered && !lock.ByProvider {
			continue
		}
		holder := awsdeps.Holder{Type: lock.HolderType, Name: lock.State}
		if shown == plan.Maybe {
			holder.Grip, holder.Note = awsdeps.Loose, "perhaps: the setting is a secret"
		} else if !lock.ByProvider {
			holder.Grip, holder.Note = awsdeps.Loose, "as the state has it, which AWS did not confirm"
		}
		// The provider's own refusal comes before any other.
		l.rm.Holders = slices.Insert(l.rm.Holders, 0, model.LinkedHolder{Holder: holder, Lock: lock})
	}
}
