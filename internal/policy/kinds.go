package policy

import (
	"context"
	"regexp"
	"slices"
	"sync"
	"time"

	"replaceguard/awsdeps"
	"replaceguard/internal/awsread"
	"replaceguard/internal/kinds"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// Kind is a view of what internal/kinds declares of one kind. Its fields are released as policies.Kind.
type Kind struct {
	Noun   string
	Type   string
	Traits plan.Traits
	// HeldBy describes the holders for the reference.
	HeldBy string
	// ErrorCode is AWS's refusal, which the provider retries for Retry.
	ErrorCode string
	Retry     time.Duration
	// CollisionCode is the error of a create that meets what exists. It is empty if nothing can collide.
	CollisionCode string
	// IDPattern matches an id or ARN as people give it; its first group is the id that Lookup takes.
	IDPattern *regexp.Regexp
	Lookup    awsdeps.Lookup
}

var kindViews = sync.OnceValue(func() (views []*Kind) {
	for _, t := range kinds.Catalog().Bound {
		kind := t.Binding.Kind
		view := &Kind{
			Noun: kind.Noun, Type: t.Tokens[0], Traits: *t.Traits, HeldBy: kind.HeldBy, ErrorCode: kind.ErrorCode,
			Retry: t.Binding.Retry, IDPattern: kind.IDPattern, Lookup: released[awsdeps.Lookup](kind.Lookup),
		}
		if kind.Claim != nil {
			view.CollisionCode = kind.Claim.ErrorCode
		}
		views = append(views, view)
	}
	return views
})

// Kinds returns every kind that the policies cover.
func Kinds() []*Kind { return slices.Clone(kindViews()) }

// lookupOf honours a Lookup that a caller has set on a Kind.
func lookupOf(t *model.Type) awsread.Lookup {
	return unreleased(kindViews()[slices.Index(kinds.Catalog().Bound, t)].Lookup)
}

// releasedLookup is awsdeps.Lookup, whose last parameter has a type that cannot be named here.
type releasedLookup[S awsread.AnySink] interface {
	~func(context.Context, *awsdeps.Client, []string, *S)
}

func released[L releasedLookup[S], S awsread.AnySink](lookup awsread.Lookup) L {
	return func(ctx context.Context, client *awsdeps.Client, ids []string, found *S) {
		lookup(ctx, (*awsread.Client)(client), ids, awsread.Unwrap(found))
	}
}

func unreleased[L releasedLookup[S], S awsread.AnySink](lookup L) awsread.Lookup {
	return func(ctx context.Context, client *awsread.Client, ids []string, found *awsread.Findings) {
		lookup(ctx, (*awsdeps.Client)(client), ids, awsread.Wrap[S](found))
	}
}

// Catalog is the plan.Catalog of the kinds and of the types that hold them.
func Catalog(typ string) *plan.Traits { return kinds.Catalog().Traits(typ) }

// Covers reports whether a type is of a kind.
func Covers(typ string) bool { return kinds.Catalog().Type(typ).Binding != nil }

// HasName reports whether it matters which of a type's inputs the provider has filled in.
func HasName(typ string) bool { return Catalog(typ) != nil || kinds.Catalog().Identity(typ) != nil }

// MayHang is false for contents and protection, which fail a delete at once. A slow one is then just a large one.
func MayHang(typ string) bool {
	binding := kinds.Catalog().Type(typ).Binding
	return binding != nil && (binding.Retry > 0 || binding.Kind.Refusal == model.InUse)
}

// HasInlineRules reports whether a type has `ingress` and `egress` lists.
func HasInlineRules(typ string) bool { return kinds.HasInlineRules(typ) }

// CountDeletes returns how many resources of a covered kind a plan deletes.
func CountDeletes(p *plan.Plan) int {
	return countDeletes(model.Stack{Plan: p, Catalog: kinds.Catalog()}, true).Checked
}

// KindNouns returns the values that skipKinds takes.
func KindNouns() (nouns []string) {
	for _, kind := range kinds.Catalog().Kinds() {
		nouns = append(nouns, kind.Noun)
	}
	for _, identity := range kinds.Catalog().Identities {
		if !slices.Contains(nouns, identity.Noun) {
			nouns = append(nouns, identity.Noun)
		}
	}
	return nouns
}
