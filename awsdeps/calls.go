package awsdeps

import (
	"context"
	"slices"
	"sync"

	"github.com/aws/aws-sdk-go-v2/aws"

	"replaceguard/internal/parallel"
)

// operation is one method of an SDK client. A Client holds these and never an SDK client itself: the linker keeps every
// method of a type that reflection could reach, which for all of these services doubles the binary.
type operation[Input, Output, Options any] func(context.Context, *Input, ...func(*Options)) (*Output, error)

// fanOut bounds the concurrent calls of one lookup.
const fanOut = 8

// eachPage follows a paged call to its end. The SDK's paginators either loop on a repeated token or stop silently;
// here it is an error, since the list is then incomplete.
func eachPage(action Action, fetch func(token *string) (next *string, err error)) error {
	var token *string
	seen := map[string]bool{}
	for {
		next, err := fetch(token)
		switch text := aws.ToString(next); {
		case err != nil:
			return &callError{action, err}
		case text == "":
			return nil
		case seen[text]:
			return &callError{action, errRepeatedToken}
		default:
			seen[text], token = true, next
		}
	}
}

// failed names the action in the error of a single call, if there is one.
func failed(action Action, err error) error {
	if err == nil {
		return nil
	}
	return &callError{action, err}
}

// inBatches runs a lookup over batches of values and returns the first error.
func inBatches(values []string, size int, lookup func(batch []string) error) error {
	return forAll(slices.Collect(slices.Chunk(values, size)), lookup)
}

// forAll runs a lookup for every item, even after a failure, and returns the first error.
func forAll[T any](items []T, lookup func(T) error) error {
	var once sync.Once
	var first error
	parallel.Each(fanOut, items, func(item T) {
		if err := lookup(item); err != nil {
			once.Do(func() { first = err })
		}
	})
	return first
}

// collector gathers results from concurrent batches.
type collector[T any] struct {
	mu    sync.Mutex
	items []T
}

func (c *collector[T]) add(items ...T) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.items = append(c.items, items...)
}

// list gathers every page of a call.
func list[T any](action Action, fetch func(token *string) (items []T, next *string, err error)) (all []T, err error) {
	err = eachPage(action, func(token *string) (*string, error) {
		items, next, err := fetch(token)
		all = append(all, items...)
		return next, err
	})
	return all, err
}
