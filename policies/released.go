package policies

import (
	"context"
	"regexp"
	"time"

	"replaceguard/awsdeps"
	"replaceguard/internal/kinds"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// This file has the names that a release exported and that the pack itself no longer uses. They stay for the sake of callers.

// Kind describes one sort of resource that AWS refuses to delete while it is in use, not empty or protected.
// It is a copy: changing it has no effect on the policies.
type Kind struct {
	Noun   string
	Type   string
	Traits plan.Traits
	// HeldBy describes the holders for the reference.
	HeldBy string
	// ErrorCode is AWS's refusal, which the provider retries for Retry.
	ErrorCode string
	Retry     time.Duration
	// CollisionCode is the error of a create that meets what exists. It is set for the kinds whose every new name
	// or range is checked against AWS.
	CollisionCode string
	// IDPattern matches an id or ARN as people give it; its first group is the id that Lookup takes.
	IDPattern *regexp.Regexp
	Lookup    awsdeps.Lookup
}

// Kinds returns every kind that the policies cover.
func Kinds() (all []*Kind) {
	for _, t := range kinds.Catalog().KindTypes {
		declared := t.Delete.Kind
		kind := &Kind{
			Noun: declared.Noun, Type: t.Tokens[0], Traits: *t.Traits, HeldBy: declared.HeldBy, ErrorCode: declared.ErrorCode,
			Retry: t.Delete.Retry, IDPattern: declared.IDPattern, Lookup: declared.Lookup,
		}
		if declared.IsAlwaysProbed() {
			kind.CollisionCode = declared.UniqueKeys[0].Error
		}
		all = append(all, kind)
	}
	return all
}

// Catalog is the plan.Catalog of the kinds and of the types that hold them.
func Catalog(typ string) *plan.Traits { return kinds.Catalog().Traits(typ) }

// HasInlineRules reports whether a type has `ingress` and `egress` lists.
func HasInlineRules(typ string) bool { return kinds.HasInlineRules(typ) }

// CountDeletes returns how many resources of a covered kind a plan deletes.
func CountDeletes(p *plan.Plan) int {
	return countDeletes(model.Stack{Plan: p, Catalog: kinds.Catalog()}, true).Checked
}

// JudgeStep reviews one resource of a running update that has had a preview. It reports only what is certain.
func (g *Guard) JudgeStep(ctx context.Context, p *plan.Plan, change *plan.Change, stateErr error) []Violation {
	return g.JudgeUpdateStep(ctx, model.Update{Plan: p, StateErr: stateErr}, change)
}
