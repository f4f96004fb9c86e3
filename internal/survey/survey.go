// Package survey turns a plan into facts: it finds the credentials for each resource, asks AWS in batches,
// and ties the answers to the stack. It judges nothing.
package survey

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/internal/parallel"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// Options say how much to ask.
type Options struct {
	Live bool
	// DanglingReferences is set when references that do not block are wanted too. IdleScan is the budget for finding idle ones.
	DanglingReferences bool
	IdleScan           time.Duration
	// RequireAllActions makes the denial of a newer action a gap like any other.
	RequireAllActions bool
	StackConfig       map[string]props.Value
}

// Surveyor keeps what the runs of one operation share. An update has a run for each step, over one old state.
type Surveyor struct {
	options Options

	mu       sync.Mutex
	clients  map[string]func() (*awsdeps.Client, error)
	index    *index
	register *register
}

// New returns a surveyor.
func New(options Options) *Surveyor {
	return &Surveyor{options: options, clients: map[string]func() (*awsdeps.Client, error){}}
}

// Run is one survey of some changes of a stack. Its lookups can be made at the same time.
type Run struct {
	model.Stack
	// Subjects are the resources under review.
	Subjects []model.Resource

	surveyor *Surveyor
	ctx      context.Context

	mu        sync.Mutex
	unchecked []model.Unchecked
}

// Start makes no call yet.
func (s *Surveyor) Start(ctx context.Context, stack model.Stack, changes []*plan.Change) *Run {
	r := &Run{Stack: stack, Subjects: make([]model.Resource, len(changes)), surveyor: s, ctx: ctx}
	for i, change := range changes {
		r.Subjects[i] = stack.Of(change)
	}
	return r
}

// AddUnchecked records something that was not checked.
func (r *Run) AddUnchecked(omission model.Unchecked) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.unchecked = append(r.unchecked, omission)
}

// Guarded keeps a bug in one piece of work from breaking the preview or silencing the rest.
func (r *Run) Guarded(what string, work func()) {
	if err := parallel.Catch(work); err != nil {
		r.AddUnchecked(model.Unchecked{What: what, Cause: fmt.Sprintf("a bug in replaceguard (%v): please report it", err)})
	}
}

// AllUnchecked returns all of them, once the lookups are done.
func (r *Run) AllUnchecked() []model.Unchecked { return r.unchecked }

// Batch is the items that one client can answer for. Where there is no client, Err says why.
type Batch[T any] struct {
	Items  []T
	Client *awsdeps.Client
	Err    error
}

// InBatches groups items by their access and kind, and runs the groups at the same time.
func InBatches[T any, K comparable](r *Run, items []T, place func(T) (Access, K), work func(context.Context, Batch[T])) {
	type key struct {
		access string
		kind   K
	}
	var order []key
	groups, accesses := map[key][]T{}, map[key]Access{}
	for _, item := range items {
		access, kind := place(item)
		k := key{access.key(), kind}
		if groups[k] == nil {
			order, accesses[k] = append(order, k), access
		}
		groups[k] = append(groups[k], item)
	}
	const accountsAtOnce = 16
	parallel.Each(accountsAtOnce, order, func(k key) {
		client, err := r.connect(k.access, accesses[k])
		r.Guarded("the lookups", func() { work(r.ctx, Batch[T]{groups[k], client, err}) })
	})
}

var errLiveChecksOff = errors.New("`liveChecks` is false: set it to true to ask AWS")

func (r *Run) connect(key string, access Access) (*awsdeps.Client, error) {
	s := r.surveyor
	switch {
	case !s.options.Live:
		return nil, errLiveChecksOff
	case access.problem != "":
		return nil, errors.New(access.problem)
	}
	options := awsdeps.Options{
		IdleScan: s.options.IdleScan, LikelyClusters: r.index().hints, BlockersOnly: r.Mode == plan.Updating || !s.options.DanglingReferences,
	}
	s.mu.Lock()
	if s.clients[key] == nil {
		s.clients[key] = sync.OnceValues(func() (*awsdeps.Client, error) {
			client, err := awsdeps.Connect(r.ctx, access.settings, options)
			if err != nil {
				return nil, errors.New(awsdeps.Explain(err))
			}
			return client, nil
		})
	}
	connect := s.clients[key]
	s.mu.Unlock()
	return connect()
}

// index is built on first use, which an ordinary preview never comes to.
func (r *Run) index() *index {
	s := r.surveyor
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.index == nil || s.index.Plan != r.Plan {
		s.index = newIndex(r.Stack)
	}
	return s.index
}
