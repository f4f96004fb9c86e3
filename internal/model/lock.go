package model

import (
	"replaceguard/awsdeps"
	"replaceguard/plan"
)

// Lock is a setting of a resource under which its own delete is refused.
type Lock struct {
	// HolderType is how a lookup reports it.
	HolderType awsdeps.HolderType
	// Properties are the inputs that decide it.
	Properties []string
	// InState, if set, says whether the state shows it. State is then its name as a holder.
	InState func(old *plan.Record) plan.Answer
	State   string
	// ByProvider is set when the provider refuses before it asks AWS, so that the state alone decides.
	ByProvider bool
	// ProviderTurnsOff reports whether the provider turns off one that the state does not show.
	ProviderTurnsOff func(old *plan.Record) bool
	Error            string
	// Unlock is the setting that opens it. Without one, it is a matter of the Snapshot.
	Unlock string
}

// IsOnInState is InState for any lock.
func (l *Lock) IsOnInState(old *plan.Record) plan.Answer {
	if l.InState == nil {
		return plan.No
	}
	return l.InState(old)
}

// Snapshot is the copy of its data that a resource's delete can take.
type Snapshot struct {
	// Name returns "" if the delete takes none.
	Name func(old *plan.Record) string
	// Possible is false for a resource of which AWS takes none.
	Possible func(old *plan.Record) bool
	// Take and Skip are the settings that get the delete through with one and without.
	Take, Skip string
}
