package awsdeps

import (
	"slices"
	"strings"
	"sync"

	"github.com/aws/aws-sdk-go-v2/aws"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"replaceguard/internal/parallel"
)

// Action is an IAM action.
type Action string

var actions, addedActions []Action

func reads(action Action) Action {
	actions = append(actions, action)
	return action
}

// alsoReads declares an action that the IAM policy of release 0.1.0 does not allow.
func alsoReads(action Action) Action {
	addedActions = append(addedActions, action)
	return reads(action)
}

// Actions returns every IAM action that a lookup can call. Each is declared beside its call.
func Actions() []Action { return slices.Sorted(slices.Values(actions)) }

const (
	// filterValues is the most values that EC2 takes in the filters of one call.
	filterValues = 200
	ec2PageSize  = 1000
	// fanOut bounds the concurrent calls of one lookup.
	fanOut = 8
)

// pages follows a paged call to its end. The SDK's paginators either loop on a repeated token or stop silently;
// here it is an error, since the list is then incomplete.
func pages(action Action, fetch func(token *string) (next *string, err error)) error {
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

var wildcards = strings.NewReplacer(`\`, `\\`, `*`, `\*`, `?`, `\?`)

// filter matches ids exactly, even one from a program that has * or ? in it.
func filter(name string, ids []string) []ec2types.Filter {
	values := make([]string, len(ids))
	for i, id := range ids {
		values[i] = wildcards.Replace(id)
	}
	return []ec2types.Filter{{Name: aws.String(name), Values: values}}
}

// list gathers every page of a call.
func list[T any](action Action, fetch func(token *string) (items []T, next *string, err error)) (all []T, err error) {
	err = pages(action, func(token *string) (*string, error) {
		items, next, err := fetch(token)
		all = append(all, items...)
		return next, err
	})
	return all, err
}

// listFiltered gathers what EC2 has under a filter, for any number of values.
func listFiltered[T any](action Action, by string, ids []string, fetch func([]ec2types.Filter, *string) ([]T, *string, error)) ([]T, error) {
	var all collector[T]
	err := inBatches(ids, filterValues, func(batch []string) error {
		items, err := list(action, func(token *string) ([]T, *string, error) { return fetch(filter(by, batch), token) })
		all.add(items...)
		return err
	})
	return all.items, err
}
