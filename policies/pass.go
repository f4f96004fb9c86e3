package policies

import (
	"slices"
	"sync"

	"replaceguard/internal/deny"
	"replaceguard/internal/model"
	"replaceguard/internal/parallel"
	"replaceguard/internal/rejection"
	"replaceguard/internal/survey"
)

// pass is what a policy's check gets: the stack, the resources under review, and the facts that were fetched for them.
// A check only reads it.
type pass struct {
	model.Stack
	// subjects are the resources under review: all of them in a preview, and the one that has just registered in an update.
	subjects []model.Resource
	// operations are the deletes and replacements among them, and rules has the rules of change-denied.
	operations []model.Operation
	rules      *deny.Judge
	// ledger is written by one fact, since it must outlast the pass in an update.
	ledger *rejection.Ledger
	facts  map[requirement]result
	// declared lists the facts that the policy, or the fact, which has this pass may read with `of`.
	declared []requirement

	includeUnchanged, remediating bool
}

// fact is something that policies need to know and that is costly to find out, such as what holds each deleted resource.
// A policy lists a fact in its `requires` and reads it with `of`. The guard fetches each fact once, and only if a policy
// that runs requires it.
type fact[T any] struct {
	// name completes "Not checked:", in case fetch panics.
	name string
	// requires lists the other facts that fetch reads.
	requires []requirement
	fetch    func(*survey.Run, *pass) T
}

// requirement is a fact, whatever the type of its value.
type requirement interface {
	// prepare adds the fact and those that it requires to the pass, without fetching them yet.
	prepare(*survey.Run, *pass)
}

// result is the value of a fact in one pass, whatever its type.
type result interface{ wait() }

// resultOf fetches its value on the first call. Calls from other goroutines wait for that one.
type resultOf[T any] func() T

func (r resultOf[T]) wait() { r() }

func (f *fact[T]) prepare(run *survey.Run, p *pass) {
	if p.facts[f] != nil {
		return
	}
	p.facts[f] = resultOf[T](sync.OnceValue(func() (value T) {
		run.Guarded(f.name, func() { value = f.fetch(run, p.allowing(f.requires)) })
		return value
	}))
	for _, other := range f.requires {
		other.prepare(run, p)
	}
}

// fetchFacts fetches what some policies require, all at the same time.
func (p *pass) fetchFacts(run *survey.Run, policies []*policy) {
	p.facts = map[requirement]result{}
	for _, policy := range policies {
		for _, required := range policy.requires {
			required.prepare(run, p)
		}
	}
	var fetches []func()
	for _, result := range p.facts {
		fetches = append(fetches, result.wait)
	}
	parallel.Do(fetches...)
}

// allowing returns a copy of the pass for a reader that requires these facts.
func (p *pass) allowing(required []requirement) *pass {
	limited := *p
	limited.declared = required
	return &limited
}

// of returns the value of a fact that the caller has listed in its `requires`.
func (f *fact[T]) of(p *pass) T {
	if !slices.Contains(p.declared, requirement(f)) {
		panic("a policy reads a fact that it does not require: " + f.name)
	}
	value, _ := f.ifFetched(p)
	return value
}

// ifFetched is for a fact that improves an answer but is not worth a call to AWS by itself.
// It returns the zero value and false unless another policy has required the fact.
func (f *fact[T]) ifFetched(p *pass) (value T, fetched bool) {
	get, fetched := p.facts[f].(resultOf[T])
	if fetched {
		value = get()
	}
	return value, fetched
}

// anyRequires reports whether any of the policies lists the fact itself.
func anyRequires(policies []*policy, wanted requirement) bool {
	return slices.ContainsFunc(policies, func(p *policy) bool { return slices.Contains(p.requires, wanted) })
}
