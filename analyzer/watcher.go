package analyzer

import (
	"context"
	"sync"
)

// watcher runs the goroutine that watches an update. The zero value runs none. It is safe for concurrent use.
type watcher struct {
	mu sync.Mutex
	// lifetime ends the watch for good. It is nil until start is called.
	lifetime context.Context
	finish   context.CancelFunc
	watch    func(context.Context)
	// interrupt ends the current goroutine, which then closes done.
	interrupt context.CancelFunc
	done      chan struct{}
}

// start calls watch in a goroutine, with a context that ends when ctx does.
func (w *watcher) start(ctx context.Context, watch func(context.Context)) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.lifetime, w.finish = context.WithCancel(ctx)
	w.watch = watch
	w.launch()
}

func (w *watcher) launch() {
	ctx, interrupt := context.WithCancel(w.lifetime)
	previous, done := w.done, make(chan struct{})
	w.interrupt, w.done = interrupt, done
	go func() {
		defer close(done)
		if previous != nil {
			<-previous
		}
		w.watch(ctx)
	}()
}

// restart ends the current watch and, unless the watch is over for good, begins another. It returns once the export or
// the lookup that was running has ended.
func (w *watcher) restart() {
	w.mu.Lock()
	interrupted := w.done
	if interrupted != nil && w.lifetime.Err() == nil {
		w.interrupt()
		w.launch()
	}
	w.mu.Unlock()
	if interrupted != nil {
		<-interrupted
	}
}

// stop ends the watch for good. It does not wait, so its caller may hold a lock that the goroutine needs.
func (w *watcher) stop() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.finish != nil {
		w.finish()
	}
}
