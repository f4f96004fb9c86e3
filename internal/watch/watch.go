// Package watch notices deletes that hang during an update, and decides when to explain them.
//
// Suppose that an update deletes a security group that an instance still uses. The provider retries for many minutes,
// and the engine tells a policy pack nothing about deletes. So [Run] polls the stack's state for deletes in progress.
// Once the group's delete has run for 30 seconds, Run asks what holds the group and logs the answer. It asks again at
// growing intervals, and logs again only if the answer has changed.
package watch

import (
	"context"
	"maps"
	"slices"
	"time"

	"replaceguard/internal/pulumicli"
)

const (
	// hangsAfter is how long a delete runs before it counts as hanging.
	hangsAfter        = 30 * time.Second
	firstPollInterval = 10 * time.Second
	// maxPollInterval is short enough that the first explanation of a hang is not late.
	maxPollInterval = 30 * time.Second
	// maxBackoff bounds the wait after failed polls, and the wait between two explanations of one delete.
	maxBackoff = 4 * time.Minute
	// idleFactor makes Run wait nine times as long as a poll took, so that exports of a large stack run for at most a
	// tenth of the time.
	idleFactor = 9
)

// Explanation says what holds a hanging delete.
type Explanation struct {
	Resource pulumicli.Resource
	Message  string
	// Fingerprint is equal for two explanations of which the second would tell the user nothing new.
	Fingerprint string
}

// Update is the running update that is watched.
type Update interface {
	// MayDelete reports whether the update can still start or be running a delete that Explain could explain.
	MayDelete() bool
	// DeletesInProgress lists the deletes that the engine has started and not finished.
	DeletesInProgress(ctx context.Context) ([]pulumicli.Resource, error)
	// Explain explains as many of the hanging deletes as it can. deleting lists every delete in progress.
	Explain(ctx context.Context, hanging, deleting []pulumicli.Resource) []Explanation
	// Log shows an explanation to the user.
	Log(ctx context.Context, explanation Explanation)
}

// trackedDelete is a delete in progress.
type trackedDelete struct {
	// due is when the delete is next explained, and backoff is the wait after that.
	due     time.Time
	backoff time.Duration
	// logged is the fingerprint of the last explanation that was logged, or nil.
	logged *string
}

type watcher struct {
	Update
	tracked  map[pulumicli.Resource]*trackedDelete
	lastPoll time.Time
}

// Run watches until ctx ends or the update can delete nothing more. A failed poll only makes it wait longer.
func Run(ctx context.Context, update Update) {
	w := watcher{Update: update, tracked: map[pulumicli.Resource]*trackedDelete{}, lastPoll: time.Now()}
	interval := firstPollInterval
	wait := interval
	for sleep(ctx, wait) && w.MayDelete() {
		started := time.Now()
		deleting, err := w.DeletesInProgress(ctx)
		if err != nil {
			interval = min(2*interval, maxBackoff)
			wait = interval
			continue
		}
		idle := idleFactor * time.Since(started)
		w.track(deleting, started)
		w.explainHanging(ctx, deleting)
		interval = min(interval+interval/2, maxPollInterval)
		wait = max(w.untilDue(interval), idle)
	}
}

// sleep returns false if ctx has ended.
func sleep(ctx context.Context, duration time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-time.After(duration):
	}
	return ctx.Err() == nil
}

// track forgets the deletes that have finished, and starts the clock for the new deletes.
func (w *watcher) track(deleting []pulumicli.Resource, now time.Time) {
	finished := func(r pulumicli.Resource, _ *trackedDelete) bool { return !slices.Contains(deleting, r) }
	maps.DeleteFunc(w.tracked, finished)
	// The state does not say when a delete began, so a new delete is assumed to have begun halfway between two polls.
	sinceLastPoll := min(now.Sub(w.lastPoll), maxPollInterval)
	begun := now.Add(-sinceLastPoll / 2)
	for _, r := range deleting {
		if w.tracked[r] == nil {
			w.tracked[r] = &trackedDelete{due: begun.Add(hangsAfter), backoff: hangsAfter}
		}
	}
	w.lastPoll = now
}

func (w *watcher) explainHanging(ctx context.Context, deleting []pulumicli.Resource) {
	notDue := func(r pulumicli.Resource) bool { return time.Now().Before(w.tracked[r].due) }
	hanging := slices.DeleteFunc(slices.Clone(deleting), notDue)
	if len(hanging) == 0 {
		return
	}
	for _, explanation := range w.Explain(ctx, hanging, deleting) {
		tracked := w.tracked[explanation.Resource]
		if tracked == nil {
			continue
		}
		if tracked.logged == nil || *tracked.logged != explanation.Fingerprint {
			tracked.logged = &explanation.Fingerprint
			w.Log(ctx, explanation)
		}
	}
	for _, r := range hanging {
		tracked := w.tracked[r]
		tracked.due = time.Now().Add(tracked.backoff)
		tracked.backoff = min(2*tracked.backoff, maxBackoff)
	}
}

// untilDue shortens a wait so that it ends when the next delete is due to be explained.
func (w *watcher) untilDue(wait time.Duration) time.Duration {
	for _, tracked := range w.tracked {
		wait = min(wait, time.Until(tracked.due))
	}
	return max(wait, time.Second)
}
