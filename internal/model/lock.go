package model

import (
	"replaceguard/awsdeps"
	"replaceguard/plan"
)

// Lock is a setting of a resource that makes its own delete fail, such as deletion protection. A finding lists it among
// the holders.
type Lock struct {
	// HolderType is the holder type under which a lookup reports the setting.
	HolderType awsdeps.HolderType
	// Properties are the inputs that decide the setting. They are printed beside the holder, as in "see
	// `deletionProtection`".
	Properties []string
	// InState reports whether the state shows the lock as on. It is nil if only AWS can tell, as when the name of a
	// final snapshot is taken.
	InState func(old *plan.Record) plan.Answer
	// State is printed after the holder type when the lock is found in the state, as in "deletion protection enabled".
	State string
	// ByProvider is set when the provider refuses without asking AWS, as it does if a final snapshot has no name. The
	// state alone then decides.
	ByProvider bool
	// ProviderTurnsOff, if set, reports whether the provider turns off a lock that is on in AWS but not in the state.
	// It does so for a database that has `applyImmediately`.
	ProviderTurnsOff func(old *plan.Record) bool
	// Error is printed as in "The update will fail with InvalidParameterCombination."
	Error string
	// Unlock is the setting that a fix says to deploy first, such as "`deletionProtection: false`". It is empty for a
	// lock about the final snapshot, whose fixes come from [Snapshot].
	Unlock string
}

// IsOnInState calls InState, and answers No for a lock that the state cannot show.
func (l *Lock) IsOnInState(old *plan.Record) plan.Answer {
	if l.InState == nil {
		return plan.No
	}
	return l.InState(old)
}

// Snapshot describes the final snapshot that the delete of a database can take.
type Snapshot struct {
	// Name returns the snapshot's name, or "" if the delete takes no snapshot.
	Name func(old *plan.Record) string
	// Possible reports whether AWS can take a snapshot of the resource. It takes none of a read replica.
	Possible func(old *plan.Record) bool
	// Take and Skip are the settings that let the delete through with a snapshot and without one. A fix prints them
	// after "first deploy".
	Take, Skip string
}
