package awsread

import (
	"context"
	"slices"

	"replaceguard/internal/parallel"
)

// Probe answers for some keys of one type whether AWS has an object under each.
type Probe func(ctx context.Context, client *Client, questions []*Question)

// Question is a key in its normal form, and then its answer. With neither Found nor Err, the key is free.
type Question struct {
	Parts []string
	Found *Existing
	Err   error
}

// Existing is an object that has a key.
type Existing struct {
	// ID imports it. It is empty for one that the provider cannot reach.
	ID string
	// Parts is the key as AWS spells it, if that can differ.
	Parts []string
	// Deleted is set for one that is only kept for recovery.
	Deleted bool
	// Doubt says why it may not exist.
	Doubt string
	// Sketch is a digest of its settings.
	Sketch string
}

// name is the last part of a key.
func (q *Question) name() string { return q.Parts[len(q.Parts)-1] }

// answer settles questions from a listing by name. What a failed listing did show still counts.
func answer(questions []*Question, existing map[string]*Existing, err error) {
	for _, q := range questions {
		if q.Found = existing[q.name()]; q.Found == nil {
			q.Err = err
		}
	}
}

// askEach is for a service with high rate limits and no batch call.
func askEach(questions []*Question, ask func(name string) (*Existing, error)) {
	const atOnce = 32
	parallel.Each(atOnce, questions, func(q *Question) {
		found, err := ask(q.name())
		q.Found, q.Err = found, unlessVanished(err)
	})
}

// byContainer groups questions by the first part of their keys.
func byContainer(questions []*Question, ask func(container string, inside []*Question)) {
	groups := map[string][]*Question{}
	var containers []string
	for _, q := range questions {
		groups[q.Parts[0]], containers = append(groups[q.Parts[0]], q), append(containers, q.Parts[0])
	}
	parallel.Each(fanOut, slices.Compact(slices.Sorted(slices.Values(containers))), func(container string) { ask(container, groups[container]) })
}
