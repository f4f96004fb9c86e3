package survey

import (
	"replaceguard/awsdeps"
	"replaceguard/internal/model"
)

// hint tells a lookup what the state already accounts for, so that it makes no more calls than it must.
// The lookup of a bucket, for example, can stop at the first page that has an object which the stack does not manage.
func (r *Run) hint(removal *model.Removal) (hint awsdeps.Hint) {
	l := linker{Run: r, removal: removal, location: removal.Kind().Scoped(model.LocationOf(removal.Old))}
	hint.IsExpected = func(holder awsdeps.Holder) bool { return len(l.resourcesWithKeys(holder.Keys)) > 0 }
	for _, option := range r.ForceOptionsOn(removal.Resource) {
		hint.IgnoredTypes = append(hint.IgnoredTypes, option.HolderTypes...)
	}
	if snapshot := removal.Decl.Delete.Snapshot; snapshot != nil {
		hint.FinalSnapshot = snapshot.Name(removal.Old)
	}
	return hint
}
