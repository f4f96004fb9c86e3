package awsterms

import (
	"slices"
	"strings"
)

// Question is a key in its normal form, and then its answer. With neither Found nor Err, the key is free.
type Question struct {
	Parts []string
	Found *Existing
	Err   error
}

// Name returns the last part of the key.
func (q *Question) Name() string { return q.Parts[len(q.Parts)-1] }

// Existing is an object that has a key.
type Existing struct {
	// ID imports it. It is empty for one that the provider cannot reach.
	ID string
	// Parts is the key as AWS spells it, if that can differ.
	Parts []string
	// Deleted is set for one that is only kept for recovery.
	Deleted bool
	// Doubt says why it may not exist.
	Doubt string
	// Sketch is a digest of its settings.
	Sketch string
}

// ListenerSketch digests the types of a listener's default actions and the target groups that they forward to.
func ListenerSketch(types, targets []string) string {
	return strings.TrimSpace(strings.Join(slices.Compact(slices.Sorted(slices.Values(slices.Concat(types, targets)))), " "))
}
