package survey

import (
	"replaceguard/awsdeps"
	"replaceguard/internal/model"
)

// hint tells a lookup what the state already accounts for, so that it asks no more than it must.
func (r *Run) hint(rm *model.Removal) (hint awsdeps.Hint) {
	l := linker{Run: r, rm: rm, place: rm.Kind().Within(model.LocationOf(rm.Old))}
	hint.IsExpected = func(holder awsdeps.Holder) bool { return len(l.standingFor(holder.Keys)) > 0 }
	for _, clearing := range r.ForceOptionsOn(rm.Resource) {
		hint.IgnoredTypes = append(hint.IgnoredTypes, clearing.HolderTypes...)
	}
	if snapshot := rm.Decl.Delete.Snapshot; snapshot != nil {
		hint.FinalSnapshot = snapshot.Name(rm.Old)
	}
	return hint
}
