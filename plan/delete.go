package plan

import (
	"fmt"
	"strings"
)

// doubtDeletes sets Doubt on the resources that are missing from a preview and yet may not be deleted. For example, a
// preview skips an `apply` on an unknown value, so a security group that is declared inside the `apply` looks removed.
func (p *Plan) doubtDeletes() {
	remainingDependent := map[URN]*Change{}
	createdChildren := map[URN][]*Change{}
	for _, change := range p.Changes {
		if change.After == nil {
			continue
		}
		for _, urn := range change.After.Dependencies {
			remainingDependent[urn] = change
		}
		// possibleApplyInputs looks for a child whose type differs from a given type. Two children of different types
		// always include such a child, so no more are kept.
		siblings := createdChildren[change.After.Parent]
		addsType := len(siblings) == 0 || len(siblings) == 1 && siblings[0].Type != change.Type
		if change.Creates() && addsType {
			createdChildren[change.After.Parent] = append(siblings, change)
		}
	}
	cache := map[*Change]bool{}
	hasUnknownOutput := func(change *Change) bool {
		if _, cached := cache[change]; !cached {
			cache[change] = change.hasUnknownOutput()
		}
		return cache[change]
	}
	for _, change := range p.Changes {
		if change.Op != Delete || change.Old.PendingDelete {
			continue
		}
		change.Awaits = p.possibleApplyInputs(change, createdChildren, hasUnknownOutput)
		dependent := remainingDependent[change.URN]
		switch {
		case change.Lingers:
			change.Doubt = "`--refresh` deletes it and `--target` may leave it out, and the preview looks the same for both"
		case dependent != nil:
			change.Doubt = fmt.Sprintf("%q still depends on it, so it may now be read with `get`", dependent.URN.Name())
		case len(change.Awaits) > 0:
			change.Doubt = fmt.Sprintf("it may be declared inside an `apply` that waits for %q", change.Awaits[0].URN.Name())
		}
	}
	p.doubtDeletesByIDUse()
}

// possibleApplyInputs supposes that a missing resource is declared inside an `apply`, and returns the resources whose
// unknown outputs that `apply` could be waiting for: dependencies, the parent component, or a new child of the parent.
func (p *Plan) possibleApplyInputs(
	missing *Change, createdChildren map[URN][]*Change, hasUnknownOutput func(*Change) bool,
) []*Change {
	var awaited []*Change
	for _, urn := range missing.Old.Dependencies {
		dependency := p.byURN[urn]
		switch {
		case dependency == nil:
		case hasUnknownOutput(dependency):
			awaited = append(awaited, dependency)
		case dependency.Op == Delete:
			// The same `apply` may declare both resources. The cap slows the growth of the list along a chain.
			awaited = append(awaited, dependency.Awaits[:min(len(dependency.Awaits), 2)]...)
		}
	}
	parent := p.byURN[missing.Old.Parent]
	if parent == nil || strings.HasPrefix(parent.Type, "pulumi:pulumi:") {
		return awaited
	}
	if hasUnknownOutput(parent) {
		return append(awaited, parent)
	}
	for _, sibling := range createdChildren[parent.URN] {
		// A new sibling of the same type is more likely to take the missing resource's place than to feed an `apply`.
		if sibling.Type != missing.Type {
			return append(awaited, sibling)
		}
	}
	return append(awaited, parent.Awaits...)
}

// SkipsDelete reports whether the engine drops the old resource from the state without asking AWS to delete it.
// The engine does so under `retainOnDelete`, and when the resource named by `deletedWith` is removed too.
func (p *Plan) SkipsDelete(change *Change) bool {
	deletedWith := p.byURN[change.Old.DeletedWith]
	return change.Old.Retain || deletedWith != nil && deletedWith.Removes()
}
