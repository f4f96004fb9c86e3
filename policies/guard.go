package policies

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"replaceguard/awsdeps"
	"replaceguard/internal/parallel"
	"replaceguard/internal/props"
	"replaceguard/internal/safetext"
	"replaceguard/plan"
)

// Guard applies the policies during one run of the engine or of a command.
type Guard struct {
	config      *Config
	stackConfig map[string]props.Value
	secrets     *safetext.Secrets
	policies    []*Policy

	mu      sync.Mutex
	clients map[string]func() (*awsdeps.Client, error)
	// index is kept across the steps of an update, whose old state does not change.
	index *stackIndex
	// saidUnchecked keeps an update from repeating not-checked for every resource.
	saidUnchecked map[string]bool
}

// NewGuard returns a guard. The stack's config may be nil; secrets are hidden in every message.
func NewGuard(config *Config, stackConfig map[string]props.Value, secrets *safetext.Secrets) *Guard {
	return &Guard{
		config: config, stackConfig: stackConfig, secrets: secrets, policies: All(),
		clients: map[string]func() (*awsdeps.Client, error){}, saidUnchecked: map[string]bool{},
	}
}

// Judge reviews a whole plan. stateErr is why the plan has no old state, if it has none.
func (g *Guard) Judge(ctx context.Context, p *plan.Plan, stateErr error) []Violation {
	return g.run(&review{Guard: g, ctx: ctx, plan: p, changes: p.Changes, stateErr: stateErr})
}

// JudgeStep reviews one resource of a running update, just before the engine acts on it.
func (g *Guard) JudgeStep(ctx context.Context, p *plan.Plan, change *plan.Change, stateErr error) []Violation {
	if kindOf(change) == nil && !hasInlineRules(change) {
		return nil
	}
	return g.run(&review{Guard: g, ctx: ctx, plan: p, changes: []*plan.Change{change}, stateErr: stateErr})
}

// review is one pass of the policies over some changes. They share its lookups.
type review struct {
	*Guard
	ctx      context.Context
	plan     *plan.Plan
	changes  []*plan.Change
	stateErr error

	removals    []*removal
	removalOf   map[*plan.Change]*removal
	claimants   []*claimant
	ruleCreates []*ruleCreate
	groups      map[string][]*plan.Change
	// claimed holds the resources whose problem a policy has already reported.
	claimed map[*plan.Change]bool

	omissionsMu sync.Mutex
	omissions   []omission
}

func (g *Guard) run(r *review) []Violation {
	r.claimed, r.removalOf = map[*plan.Change]bool{}, map[*plan.Change]*removal{}
	r.guarded("the lookups", r.lookUp)
	var violations []Violation
	for _, policy := range g.policies {
		if g.config.levels[policy.Name] == Disabled || r.updating() && !policy.stopsUpdates {
			continue
		}
		r.guarded(policy.Name, func() {
			findings := policy.check(r)
			if len(findings) == 0 {
				return
			}
			clean := g.secrets.Cleaner()
			for _, found := range findings {
				// An update cannot see what is still to register, so it speaks only of what is certain.
				if found.certain || !r.updating() {
					violations = append(violations, r.enforce(policy, found, clean))
				}
			}
		})
	}
	return violations
}

// guarded keeps a bug in one policy from breaking the preview or silencing the others.
func (r *review) guarded(what string, work func()) {
	if err := parallel.Catch(work); err != nil {
		r.omit(omission{what: what, cause: fmt.Sprintf("a bug in replaceguard (%v): please report it", err)})
	}
}

func (r *review) updating() bool { return r.plan.Mode == plan.Updating }

func (r *review) enabled(policies ...string) bool {
	return slices.ContainsFunc(policies, func(name string) bool { return r.config.levels[name] != Disabled })
}

func (r *review) lookUp() {
	if r.plan.Mode == plan.Auditing {
		return
	}
	if r.enabled("delete-blocked", "delete-before-replace", "pending-delete", "slow-delete", "dangling-reference", "name-collision") {
		r.findRemovals()
	}
	if r.enabled("name-collision") {
		r.findClaimants()
		r.findRuleCreates()
	}
	parallel.Do(r.lookUpHolders, r.lookUpOccupants, r.lookUpPermissions)
}

// batches groups work by account, region and a further key, and runs each group with its client, all at once.
// Where no client can be had, work gets the reason instead.
func batches[T any, K comparable](r *review, items []T, place func(T) (access, K), work func(*awsdeps.Client, error, K, []T)) {
	type key struct {
		access string
		rest   K
	}
	var order []key
	groups, accesses := map[key][]T{}, map[key]access{}
	for _, item := range items {
		where, rest := place(item)
		k := key{where.key(), rest}
		if groups[k] == nil {
			order, accesses[k] = append(order, k), where
		}
		groups[k] = append(groups[k], item)
	}
	const accountsAtOnce = 16
	parallel.Each(accountsAtOnce, order, func(k key) {
		client, err := r.connect(k.access, accesses[k])
		work(client, err, k.rest, groups[k])
	})
}

var errLiveChecksOff = errors.New("`liveChecks` is false: set it to true to ask AWS")

func (r *review) connect(key string, where access) (*awsdeps.Client, error) {
	switch {
	case !r.config.live:
		return nil, errLiveChecksOff
	case where.problem != "":
		return nil, errors.New(where.problem)
	}
	index := r.stackIndex()
	r.mu.Lock()
	if r.clients[key] == nil {
		r.clients[key] = sync.OnceValues(func() (*awsdeps.Client, error) {
			client, err := awsdeps.Connect(r.ctx, where.settings, awsdeps.Options{
				IdleScan: r.config.idleBudget(), LikelyClusters: index.clusters,
				BlockersOnly: r.updating() || !r.enabled("dangling-reference"),
			})
			if err != nil {
				return nil, errors.New(awsdeps.Explain(err))
			}
			return client, nil
		})
	}
	connect := r.clients[key]
	r.mu.Unlock()
	return connect()
}

func (r *review) stackIndex() *stackIndex {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.index == nil || r.index.plan != r.plan {
		r.index = newStackIndex(r.plan)
	}
	return r.index
}
