package awsdeps

import (
	"context"
	"slices"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

// Probe answers for some keys of one type whether AWS has an object under each.
type Probe func(ctx context.Context, client *Client, questions []*awsterms.Question)

// answer settles questions from a listing by name. What a failed listing did show still counts.
func answer(questions []*awsterms.Question, existing map[string]*awsterms.Existing, err error) {
	for _, q := range questions {
		if q.Found = existing[q.Name()]; q.Found == nil {
			q.Err = err
		}
	}
}

// askEach is for a service with high rate limits and no batch call.
func askEach(questions []*awsterms.Question, ask func(name string) (*awsterms.Existing, error)) {
	const atOnce = 32
	parallel.Each(atOnce, questions, func(q *awsterms.Question) {
		found, err := ask(q.Name())
		q.Found, q.Err = found, ignoreNotFound(err)
	})
}

// byContainer groups questions by the first part of their keys.
func byContainer(questions []*awsterms.Question, ask func(container string, inside []*awsterms.Question)) {
	groups := map[string][]*awsterms.Question{}
	var containers []string
	for _, q := range questions {
		groups[q.Parts[0]], containers = append(groups[q.Parts[0]], q), append(containers, q.Parts[0])
	}
	parallel.Each(fanOut, slices.Compact(slices.Sorted(slices.Values(containers))), func(container string) { ask(container, groups[container]) })
}
