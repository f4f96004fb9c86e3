package model

import (
	"cmp"
	"time"

	"replaceguard/awsdeps"
	"replaceguard/plan"
)

// ProviderDelete says how a Pulumi provider deletes a resource of a [Kind], and how it names the replacement.
type ProviderDelete struct {
	Kind *Kind
	// Retry is how long the provider retries a delete that AWS refuses. Zero means that the delete fails at once. It is
	// printed as in "The update will retry for 15 minutes".
	Retry time.Duration
	// Adjustable is set when the option `customTimeouts.delete` overrides Retry.
	Adjustable bool
	// Wait is set when the provider waits for some holders to go before it tries the delete.
	Wait *Wait
	// NameProperty is the input that has the resource's name, such as a bucket's `bucket`. The default is `name`.
	NameProperty string
	// LongestPrefix is the longest `namePrefix` that the provider takes: 6 characters for a target group. The fix that
	// suggests a prefix prints it. Zero means that no limit matters.
	LongestPrefix int
	// LongestLogicalName is the longest Pulumi name from which a valid AWS name can be generated. For a longer one, the
	// fix asks for a prefix. It is read only if LongestPrefix is set.
	LongestLogicalName int
	// NameIsOrdinary is set when it is normal for a program to choose the name, as for a bucket or an IAM role. A
	// chosen name makes a replacement delete-first. For such a type, the pack mentions that only if the order matters
	// to a holder.
	NameIsOrdinary bool
	// ForceOptions are the inputs that make the provider remove holders first, such as a bucket's `forceDestroy`.
	ForceOptions []ForceOption
	// Locks are the resource's own settings that refuse the delete, such as deletion protection.
	Locks []*Lock
	// Snapshot is set when the delete can take a final snapshot, as a database's can.
	Snapshot *Snapshot
}

// Wait describes holders that the provider waits for before it tries the delete. It waits for Lambda's network
// interfaces before it deletes a security group, for example. If such a holder stays, the update fails with a timeout.
type Wait struct {
	// For reports whether the provider waits for a holder.
	For func(awsdeps.Holder) bool
	// What is printed after the duration, as in "wait 45 minutes for Lambda to release its interfaces".
	What string
	// AtLeast is the shortest wait. If the delete's retry is longer, the provider waits for that long.
	AtLeast time.Duration
}

// Name returns the input that holds the resource's name.
func (d *ProviderDelete) Name() string { return cmp.Or(d.NameProperty, "name") }

// RetryFor returns how long the provider retries the delete of one resource.
func (d *ProviderDelete) RetryFor(old *plan.Record) time.Duration {
	if d.Adjustable && old.DeleteTimeout > 0 {
		return old.DeleteTimeout
	}
	return d.Retry
}
