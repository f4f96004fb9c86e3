package fate

import (
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// leftBehind says whether deleting the holder's owner leaves another holder in its place, and describes that holder.
// Deleting an object from a versioned bucket can leave a delete marker, for example, so the bucket is still not empty.
func leftBehind(holder model.LinkedHolder) (leaves plan.Answer, why string) {
	if holder.Reference.LeftBehind == nil || !holder.Owner.Removes() || !holder.Owner.Owned() {
		return plan.No, ""
	}
	return holder.Reference.LeftBehind(holder.Owner.Old, holder.Holder)
}

// LeavesHolderBehind reports whether deleting the holder's owner is sure to leave another holder in its place.
func (h JudgedHolder) LeavesHolderBehind() bool {
	leaves, _ := leftBehind(*h.LinkedHolder)
	return leaves == plan.Yes
}

// adjustForLeftBehind takes back a release when the owner's delete leaves another holder, or may.
func adjustForLeftBehind(holder model.LinkedHolder, v Verdict) Verdict {
	leaves, why := leftBehind(holder)
	if leaves == plan.No || v.Fate == Stays {
		return v
	}
	ownerIsSureToGo := holder.Owner.Doubt == "" && !v.mayBlock()
	if leaves == plan.Yes && ownerIsSureToGo {
		return stays(why)
	}
	return unknown(why)
}
