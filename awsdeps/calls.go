package awsdeps

import (
	"context"
	"slices"
	"sync"

	"github.com/aws/aws-sdk-go-v2/aws"

	"replaceguard/internal/parallel"
)

// operation is one method of an SDK client. Each service has a struct of the operations that it uses, such as ec2API,
// and a Client stores those structs and never an SDK client. The linker keeps every method of a type that reflection
// could reach, so storing the SDK clients would double the size of the binary.
type operation[Input, Output, Options any] func(context.Context, *Input, ...func(*Options)) (*Output, error)

// fanOut bounds the concurrent calls of one lookup.
const fanOut = 8

// wideFanOut replaces fanOut where a service has high rate limits and no batch call.
const wideFanOut = 32

// missingMarker stands for the token of a page that says it is truncated, and does not say where the next page starts.
var missingMarker = new("missing")

// eachPage calls fetch with each page token in turn, until fetch returns no further token. The SDK's paginators
// either loop on a repeated token or stop silently. Here a repeated token is an error, because the list is then
// incomplete.
func eachPage(action Action, fetch func(token *string) (next *string, err error)) error {
	var token *string
	seen := map[string]bool{}
	for {
		next, err := fetch(token)
		text := aws.ToString(next)
		switch {
		case err != nil:
			return &callError{action, err}
		case next == missingMarker:
			return &callError{action, errMissingMarker}
		case text == "":
			return nil
		case seen[text]:
			return &callError{action, errRepeatedToken}
		default:
			seen[text] = true
			token = next
		}
	}
}

// failed adds the action to the error of a call that has no pages, so that Explain can name it. It returns nil for
// nil.
func failed(action Action, err error) error {
	if err == nil {
		return nil
	}
	return &callError{action, err}
}

// inBatches splits values into batches of at most size, runs lookup for each as forAll does, and returns the first
// error.
func inBatches(values []string, size int, lookup func(batch []string) error) error {
	return forAll(slices.Collect(slices.Chunk(values, size)), lookup)
}

// listInBatches is inBatches for a lookup that returns items. After a failure it returns the items so far, with the
// error.
func listInBatches[T any](values []string, size int, lookup func(batch []string) ([]T, error)) ([]T, error) {
	var all collector[T]
	err := inBatches(values, size, func(batch []string) error {
		items, err := lookup(batch)
		all.add(items...)
		return err
	})
	return all.items, err
}

// forAll runs lookup for every item, concurrently and even after a failure, and returns the first error.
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

// list returns the items of every page of a call. After a failure it returns the items so far, with the error.
func list[T any](action Action, fetch func(token *string) (items []T, next *string, err error)) (all []T, err error) {
	err = eachPage(action, func(token *string) (*string, error) {
		items, next, err := fetch(token)
		all = append(all, items...)
		return next, err
	})
	return all, err
}
