package approval

import (
	"slices"

	"replaceguard/internal/model"
)

// The three places where a token can stand, spelled as the user writes them.
const (
	PackSetting = "approve"
	StackConfig = "replaceguard:approve"
	Variable    = "REPLACEGUARD_APPROVE"
)

// Sources lists those places. The pack's own setting comes first, because it always counts.
var Sources = []string{PackSetting, StackConfig, Variable}

// IsSource reports whether a name is that of a list of tokens, and not of an ignore list.
func IsSource(name string) bool { return slices.Contains(Sources, name) }

// List checks the tokens from one source, such as the stack's config, against the operations of one plan.
type List struct {
	stack  model.Stack
	tokens []string
	// given has the hashes in those of the tokens that are for this stack.
	given map[string]bool
	// ofDeletes is the hash of all the deletes of the plan.
	ofDeletes string
}

// NewList takes every operation of the plan in all. That is nil while an update runs, since its deletes are not known yet.
func NewList(tokens []string, stack model.Stack, all []model.Operation) *List {
	l := &List{stack: stack, tokens: tokens, given: map[string]bool{}}
	for _, token := range tokens {
		for _, hash := range hashesIn(token, stack.AnyURN()) {
			l.given[hash] = true
		}
	}
	if len(l.given) > 0 {
		l.ofDeletes = hashOfDeletes(all)
	}
	return l
}

// Covers reports whether a token approves the operation.
func (l *List) Covers(operation model.Operation) bool {
	switch {
	case len(l.given) == 0:
		return false
	case l.given[hashOf(operation.Verb, operation.Old)]:
		return true
	case l.stack.IsDeletedAhead(operation.Resource):
		// A running update cannot tell whether the program still declares a resource that the engine deletes ahead of
		// another, so it assumes a replacement. If the program has removed it, the preview printed the token of a delete.
		return l.given[hashOf(model.Delete, operation.Old)]
	}
	return isInSetOfDeletes(operation) && l.given[l.ofDeletes]
}

// Spent returns the tokens for this stack that name no resource of its state, and so can approve nothing any more.
// A token with a hash of all deletes is among them if the plan's deletes are not the ones that it was made for.
func (l *List) Spent() []string {
	if len(l.given) == 0 || l.stack.Blind {
		return nil
	}
	live := map[string]bool{l.ofDeletes: true}
	for _, change := range l.stack.Changes {
		if change.Old != nil {
			live[hashOf(model.Delete, change.Old)], live[hashOf(model.Replace, change.Old)] = true, true
		}
	}
	return slices.DeleteFunc(slices.Clone(l.tokens), func(token string) bool {
		hashes := hashesIn(token, l.stack.AnyURN())
		return hashes == nil || slices.ContainsFunc(hashes, func(hash string) bool { return live[hash] })
	})
}
