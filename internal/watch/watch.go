// Package watch decides when to look at a running update's deletes, when to ask what holds one, and when to speak.
package watch

import (
	"context"
	"maps"
	"slices"
	"time"

	"replaceguard/internal/pulumicli"
)

const (
	// patience is how long a delete runs before it counts as hanging.
	patience   = 30 * time.Second
	firstPause = 10 * time.Second
	// A longer pause between looks would make the first word of a hang late.
	longestPause = 30 * time.Second
	longestRest  = 4 * time.Minute
	// idleFactor keeps the export of a large stack to a tenth of the time.
	idleFactor = 9
)

// Explanation says what holds a delete. Two with the same Gist say nothing new.
type Explanation struct {
	Resource             pulumicli.Resource
	Message, Fingerprint string
}

// Update is what a watch needs of the running update.
type Update interface {
	// MayDelete is false once no delete that could be explained can come.
	MayDelete() bool
	// DeletesInProgress lists the deletes that are under way.
	DeletesInProgress(ctx context.Context) ([]pulumicli.Resource, error)
	// Explain accounts for those of the hanging that it can.
	Explain(ctx context.Context, hanging, deleting []pulumicli.Resource) []Explanation
	Log(ctx context.Context, account Explanation)
}

// followed is a delete that is under way.
type followed struct {
	due  time.Time
	rest time.Duration
	// said is the last gist, if anything was said.
	said *string
}

type watcher struct {
	Update
	following map[pulumicli.Resource]*followed
	lastLook  time.Time
}

// Run watches until ctx ends, or no delete can come. A failed look only makes it wait longer.
func Run(ctx context.Context, update Update) {
	w := watcher{Update: update, following: map[pulumicli.Resource]*followed{}, lastLook: time.Now()}
	pause, wait := firstPause, firstPause
	for sleep(ctx, wait) && w.MayDelete() {
		started := time.Now()
		deleting, err := w.DeletesInProgress(ctx)
		if err != nil {
			pause = min(2*pause, longestRest)
			wait = pause
			continue
		}
		idle := idleFactor * time.Since(started)
		w.follow(deleting, started)
		w.explain(ctx, deleting)
		pause = min(pause+pause/2, longestPause)
		wait = max(w.untilDue(pause), idle)
	}
}

func sleep(ctx context.Context, pause time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-time.After(pause):
	}
	return ctx.Err() == nil
}

func (w *watcher) follow(deleting []pulumicli.Resource, now time.Time) {
	maps.DeleteFunc(w.following, func(r pulumicli.Resource, _ *followed) bool { return !slices.Contains(deleting, r) })
	// The state has no times, so a new delete is taken to have begun between the last two looks.
	begun := now.Add(-min(now.Sub(w.lastLook), longestPause) / 2)
	for _, r := range deleting {
		if w.following[r] == nil {
			w.following[r] = &followed{due: begun.Add(patience), rest: patience}
		}
	}
	w.lastLook = now
}

func (w *watcher) explain(ctx context.Context, deleting []pulumicli.Resource) {
	hanging := slices.DeleteFunc(slices.Clone(deleting), func(r pulumicli.Resource) bool { return time.Now().Before(w.following[r].due) })
	if len(hanging) == 0 {
		return
	}
	for _, account := range w.Explain(ctx, hanging, deleting) {
		if f := w.following[account.Resource]; f != nil && (f.said == nil || *f.said != account.Fingerprint) {
			f.said = &account.Fingerprint
			w.Log(ctx, account)
		}
	}
	for _, r := range hanging {
		f := w.following[r]
		f.due, f.rest = time.Now().Add(f.rest), min(2*f.rest, longestRest)
	}
}

// untilDue shortens a pause so that it ends when the next delete is to be explained.
func (w *watcher) untilDue(pause time.Duration) time.Duration {
	for _, f := range w.following {
		pause = min(pause, time.Until(f.due))
	}
	return max(pause, time.Second)
}
