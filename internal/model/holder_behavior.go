package model

import "replaceguard/awsdeps"

// HolderBehavior is how one awsdeps.HolderType behaves in AWS. The zero value suits most.
type HolderBehavior struct {
	// Nested holders live inside what their later keys name, and go when that is deleted.
	Nested bool
	// Entry is set for one entry in a list of another resource. AWS lists these directly, and a provider edits them one by one.
	Entry bool
	// Fleet is set when it runs instances, which keep what they were launched with.
	Fleet bool
	// Bare is set for an interface with no known owner, whose detail is its description.
	Bare bool
	// Data is set when getting rid of it destroys something.
	Data bool
	// Deliberate is set when no AWS resource of an undeclared type makes or removes one.
	Deliberate bool
	// Anonymous is set when AWS does not say which resource it is, nor whether that still exists.
	Anonymous bool
	// Passive is set when it keeps a reference until someone edits it. A service can let go of an earlier one by itself.
	Passive bool
	// AttachesLate is set when it takes hold only some time after it is created.
	AttachesLate bool
	// Lingers says why one that has let go keeps the delete waiting.
	Lingers string
	// Aborts names the error with which the provider may give up at once when it meets the holder's interfaces.
	Aborts string
	// Origin, if set, tells what made a holder.
	Origin func(awsdeps.Holder) Origin
}

// Origin is what AWS shows of who made a holder.
type Origin int

// The origins.
const (
	Unmarked Origin = iota
	// Plain lacks the marks that a service or a template would have left on it.
	Plain
	// Managed has such marks.
	Managed
)
