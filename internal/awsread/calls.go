package awsread

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/aws/aws-sdk-go-v2/aws"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"replaceguard/internal/parallel"
)

// Action is an IAM action.
type Action string

var actions []Action

func reads(action Action) Action {
	actions = append(actions, action)
	return action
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

// Lookup finds the holders of resources of one kind, given their ids.
type Lookup func(ctx context.Context, client *Client, ids []string, found *Findings)

// Holders runs a lookup and returns a usage for every id.
func (c *Client) Holders(ctx context.Context, lookup Lookup, ids []string) map[string]*Usage {
	ids = distinct(ids)
	found := newFindings(ids)
	lookup(ctx, c, ids, found)
	for _, usage := range found.usages {
		usage.sort()
		if usage.Missing {
			usage.Account, _ = c.Account(ctx)
		}
	}
	return found.usages
}

// Occupant is an existing resource that takes up a name or a range.
type Occupant struct {
	ID string
	// Scope is the VPC within which Claim must be unique, or empty for the whole region.
	Scope string
	Claim string
	owner string
}

// Census lists the occupants of some VPCs, where "" is the default one. A regional kind ignores them.
type Census func(ctx context.Context, client *Client, vpcs []string) ([]Occupant, error)
