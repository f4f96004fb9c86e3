// Package parallel runs work concurrently and hands a panic back to the caller, who can recover from it.
// A panic left on its own goroutine would end the process, and the preview with it.
package parallel

import (
	"fmt"

	"golang.org/x/sync/errgroup"
)

// Each calls work for every item, starting the calls in order and running at most limit at a time. If a call panics,
// Each panics on the caller's goroutine once every call has ended.
func Each[T any](limit int, items []T, work func(T)) {
	var group errgroup.Group
	group.SetLimit(limit)
	for _, item := range items {
		group.Go(func() error { return Catch(func() { work(item) }) })
	}
	if err := group.Wait(); err != nil {
		panic(err)
	}
}

// Do runs all tasks at the same time and waits for them.
func Do(tasks ...func()) {
	Each(len(tasks), tasks, func(task func()) { task() })
}

// Catch runs task, and returns an error if task panics.
func Catch(task func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	task()
	return nil
}
