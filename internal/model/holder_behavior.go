package model

import "replaceguard/awsdeps"

// HolderBehavior is how one awsdeps.HolderType behaves in AWS. The zero value suits most.
type HolderBehavior struct {
	// Nested holders live inside what their later keys name, and go when that is deleted.
	Nested bool
	// Entry is set for one entry in a list of another resource. AWS lists these directly, and a provider edits them one by one.
	Entry bool
	// RunsInstances is set when it runs instances, which keep what they were launched with.
	RunsInstances bool
	// UnownedInterface is set for an interface with no known owner, whose detail is its description.
	UnownedInterface bool
	// Data is set when getting rid of it destroys something.
	Data bool
	// NeverSideEffect is set when no AWS resource of an undeclared type makes or removes one.
	NeverSideEffect bool
	// Anonymous is set when AWS does not say which resource it is, nor whether that still exists.
	Anonymous bool
	// HoldsUntilEdited is set when it keeps a reference until someone edits it. A service can let go of an earlier one by itself.
	HoldsUntilEdited bool
	// AttachesLate is set when it takes hold only some time after it is created.
	AttachesLate bool
	// WhySlow says why one that has let go keeps the delete waiting.
	WhySlow string
	// AbortError names the error with which the provider may give up at once when it meets the holder's interfaces.
	AbortError string
	// IDIsSensitive is set when the holder's id must not be printed whole, as for an access key. Its name is the short form.
	IDIsSensitive bool
	// NameEndsWithParent is set when the holder's name includes the name of what it holds, as a DNS record's does.
	NameEndsWithParent bool
	// Origin, if set, tells what made a holder.
	Origin func(awsdeps.Holder) Origin
}

// Origin is what AWS shows of who made a holder.
type Origin int

// The origins.
const (
	OriginUnknown Origin = iota
	// MadeDirectly lacks the marks that a service or a template would have left on it.
	MadeDirectly
	// MadeByService has such marks.
	MadeByService
)
