package model

import (
	"iter"
	"sync/atomic"
	"time"
)

// Deadline is when the judging gives up. A nil one never comes.
type Deadline struct {
	at     time.Time
	missed atomic.Bool
}

// NewDeadline returns one for a single review.
func NewDeadline(at time.Time) *Deadline { return &Deadline{at: at} }

// Passed tells a loop to stop. What the loop leaves is then incomplete, which Missed remembers.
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

// Missed reports whether any work has been cut short, so that no outcome can be trusted.
func (d *Deadline) Missed() bool { return d != nil && d.missed.Load() }
