package plan

import (
	"fmt"
	"strings"
)

// doubtDeletes marks the resources that are missing from a preview and yet may not be deleted.
func (p *Plan) doubtDeletes() {
	stillUsed := map[URN]*Change{}
	changingChildren := map[URN][]*Change{}
	for _, change := range p.Changes {
		if change.After == nil {
			continue
		}
		for _, urn := range change.After.Dependencies {
			stillUsed[urn] = change
		}
		// The first two of different types are enough to find one that differs from any type.
		if siblings := changingChildren[change.After.Parent]; change.Creates() && (len(siblings) == 0 || len(siblings) == 1 && siblings[0].Type != change.Type) {
			changingChildren[change.After.Parent] = append(siblings, change)
		}
	}
	known := map[*Change]bool{}
	unsettled := func(change *Change) bool {
		if _, asked := known[change]; !asked {
			known[change] = change.unsettled()
		}
		return known[change]
	}
	for _, change := range p.Changes {
		if change.Op != Delete || change.Old.PendingDelete {
			continue
		}
		change.Awaits = p.awaited(change, changingChildren, unsettled)
		if change.Lingers {
			change.Doubt = "`--refresh` deletes it and `--target` may leave it out, and the preview looks the same for both"
		} else if user := stillUsed[change.URN]; user != nil {
			change.Doubt = fmt.Sprintf("%q still depends on it, so it may now be read with `get`", user.URN.Name())
		} else if len(change.Awaits) > 0 {
			change.Doubt = fmt.Sprintf("it may be declared inside an `apply` that waits for %q", change.Awaits[0].URN.Name())
		}
	}
	p.readSigns()
}

// awaited returns the changing resources on which an apply that declares this one could be waiting.
func (p *Plan) awaited(change *Change, changingChildren map[URN][]*Change, unsettled func(*Change) bool) []*Change {
	var awaited []*Change
	for _, urn := range change.Old.Dependencies {
		if source := p.byURN[urn]; source != nil && unsettled(source) {
			awaited = append(awaited, source)
		} else if source != nil && source.Op == Delete {
			awaited = append(awaited, source.Awaits[:min(len(source.Awaits), 2)]...)
		}
	}
	parent := p.byURN[change.Old.Parent]
	if parent == nil || strings.HasPrefix(parent.Type, "pulumi:pulumi:") {
		return awaited
	}
	if unsettled(parent) {
		return append(awaited, parent)
	}
	for _, sibling := range changingChildren[parent.URN] {
		// A new sibling of the same type is more likely the resource's successor than its source.
		if sibling.Type != change.Type {
			return append(awaited, sibling)
		}
	}
	return append(awaited, parent.Awaits...)
}

// SkipsDelete reports whether the engine drops the old resource from the state without asking AWS to delete it.
func (p *Plan) SkipsDelete(change *Change) bool {
	with := p.byURN[change.Old.DeletedWith]
	return change.Old.Retain || with != nil && with.Removes()
}
