package model

import (
	"iter"
	"sync/atomic"
	"time"
)

// Deadline is the time at which the pack stops checking, so that a huge stack cannot stall a preview. A nil Deadline
// never passes.
type Deadline struct {
	at     time.Time
	missed atomic.Bool
}

// NewDeadline returns a deadline for one review of a stack. It cannot be reused, because it remembers being missed.
func NewDeadline(at time.Time) *Deadline { return &Deadline{at: at} }

// Passed reports whether a loop must stop. The loop's result is then incomplete, and Missed says so from then on.
func (d *Deadline) Passed() bool {
	if d != nil && time.Now().After(d.at) {
		d.missed.Store(true)
	}
	return d.Missed()
}

// InTime yields items until the deadline passes.
func InTime[T any](d *Deadline, items []T) iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, item := range items {
			if d.Passed() || !yield(item) {
				return
			}
		}
	}
}

// Missed reports whether any work was cut short, in which case no result can be trusted.
func (d *Deadline) Missed() bool { return d != nil && d.missed.Load() }
