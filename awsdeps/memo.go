package awsdeps

import (
	"context"
	"sync"
)

// memo caches the result of a read by key, so that concurrent lookups share one call. A read that failed after its
// caller's context ended is not cached, and the next caller tries again.
type memo[T any] struct {
	mu      sync.Mutex
	entries map[string]*memoEntry[T]
}

type memoEntry[T any] struct {
	// lock is a channel and not a mutex, so that a caller can stop waiting when its context ends.
	lock  chan struct{}
	done  bool
	value T
	err   error
}

func (m *memo[T]) get(ctx context.Context, key string, read func() (T, error)) (T, error) {
	m.mu.Lock()
	if m.entries == nil {
		m.entries = map[string]*memoEntry[T]{}
	}
	entry := m.entries[key]
	if entry == nil {
		entry = &memoEntry[T]{lock: make(chan struct{}, 1)}
		m.entries[key] = entry
	}
	m.mu.Unlock()

	select {
	case entry.lock <- struct{}{}:
		defer func() { <-entry.lock }()
	case <-ctx.Done():
		var none T
		return none, ctx.Err()
	}
	if !entry.done {
		entry.value, entry.err = read()
		entry.done = entry.err == nil || ctx.Err() == nil
	}
	return entry.value, entry.err
}
