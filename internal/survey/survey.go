package survey

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/internal/parallel"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// Options say how much to ask AWS.
type Options struct {
	// Live is the `liveChecks` setting. Without it the survey makes no call, and uses only the state.
	Live bool
	// DanglingReferences is set when references that do not block a delete are wanted too.
	DanglingReferences bool
	// IdleScan is the time allowed for finding those that have no network interface, such as an ECS service with no tasks.
	IdleScan time.Duration
	// RequireAllActions lets a denied IAM action block even if release 0.1.0 did not need that action.
	RequireAllActions bool
	// StackConfig is the stack's configuration, which has the default provider's settings.
	StackConfig map[string]props.Value
}

// Surveyor keeps the AWS clients and the indexes of the state that all runs of one Pulumi operation share.
// A preview has one run, but an update has a run for each resource that it registers.
type Surveyor struct {
	options Options

	mu      sync.Mutex
	clients map[string]func() (*awsdeps.Client, error)
	index   *index
	keys    *keyIndex

	inventoryTimedOut atomic.Bool
}

// New returns a surveyor, which connects to AWS only when a lookup needs it.
func New(options Options) *Surveyor {
	return &Surveyor{options: options, clients: map[string]func() (*awsdeps.Client, error){}}
}

// Run is one survey of some changes of a stack. Its methods can be called concurrently, except for AllUnchecked.
type Run struct {
	model.Stack
	// Subjects are the resources under review.
	Subjects []model.Resource

	surveyor *Surveyor
	ctx      context.Context

	mu        sync.Mutex
	unchecked []model.Unchecked
}

// Start begins a run over the given changes. AWS is not called until a method of the run needs it.
func (s *Surveyor) Start(ctx context.Context, stack model.Stack, changes []*plan.Change) *Run {
	r := &Run{Stack: stack, Subjects: make([]model.Resource, len(changes)), surveyor: s, ctx: ctx}
	for i, change := range changes {
		r.Subjects[i] = stack.Of(change)
	}
	return r
}

// AddUnchecked records something that was not checked.
func (r *Run) AddUnchecked(unchecked model.Unchecked) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.unchecked = append(r.unchecked, unchecked)
}

// isExcused reports whether a failed call must not block, because it failed for lack of an action that an older IAM
// policy does not allow.
func (r *Run) isExcused(needsNewerIAMPolicy bool) bool {
	return needsNewerIAMPolicy && !r.surveyor.options.RequireAllActions
}

// Guarded runs work, and records a panic in it as not checked, so that a bug in one lookup neither breaks the preview
// nor hides the other findings.
func (r *Run) Guarded(what string, work func()) {
	if err := parallel.Catch(work); err != nil {
		r.AddUnchecked(model.Unchecked{What: what, Cause: fmt.Sprintf("a bug in replaceguard (%v): please report it", err)})
	}
}

// AllUnchecked returns everything that was not checked. Call it only after the lookups are done.
func (r *Run) AllUnchecked() []model.Unchecked { return r.unchecked }

// Batch has the items that one AWS client can look up together. If Client is nil, Err says why.
type Batch[T any] struct {
	Items  []T
	Client *awsdeps.Client
	Err    error
}

// InBatches groups the items by the access and the kind that batchKey returns, and runs work on the groups concurrently.
func InBatches[T any, K comparable](
	r *Run, items []T, batchKey func(T) (Access, K), work func(context.Context, Batch[T]),
) {
	type key struct {
		access string
		kind   K
	}
	var order []key
	groups := map[key][]T{}
	accesses := map[key]Access{}
	for _, item := range items {
		access, kind := batchKey(item)
		k := key{access.key(), kind}
		if groups[k] == nil {
			order = append(order, k)
			accesses[k] = access
		}
		groups[k] = append(groups[k], item)
	}
	const batchesAtOnce = 16
	parallel.Each(batchesAtOnce, order, func(k key) {
		client, err := r.connect(k.access, accesses[k])
		r.Guarded("the lookups", func() { work(r.ctx, Batch[T]{groups[k], client, err}) })
	})
}

var errLiveChecksOff = errors.New("`liveChecks` is false: set it to true to ask AWS")

// connect returns the client for an access. It connects once for each key, however many batches ask.
func (r *Run) connect(key string, access Access) (*awsdeps.Client, error) {
	s := r.surveyor
	switch {
	case !s.options.Live:
		return nil, errLiveChecksOff
	case access.problem != "":
		return nil, errors.New(access.problem)
	}
	options := awsdeps.Options{
		IdleScan:       s.options.IdleScan,
		LikelyClusters: r.index().likelyClusters,
		BlockersOnly:   r.Mode == plan.Updating || !s.options.DanglingReferences,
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

// index returns the index of the plan. It is built on first use, so a preview with no risky change does not pay for it.
func (r *Run) index() *index {
	s := r.surveyor
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.index == nil || s.index.Plan != r.Plan {
		s.index = newIndex(r.Stack)
	}
	return s.index
}
