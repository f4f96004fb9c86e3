package fate

import (
	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// DeleteInProgress judges a delete that the provider is retrying now, so that the pack can say why the update hangs.
// There is nothing to predict: a holder that AWS still lists stays, unless something is already removing it.
// Only Judged is set in the result.
func DeleteInProgress(stack model.Stack, removal *model.Removal) *Delete {
	d := &Delete{Removal: removal, judge: newJudge(stack, removal)}
	for i := range removal.Holders {
		holder := &removal.Holders[i]
		// Neither makes a delete hang: a dangling reference does not block it, and a lock fails it at once.
		if holder.Grip == awsdeps.Dangling || holder.Lock != nil {
			continue
		}
		d.Judged = append(d.Judged, JudgedHolder{holder, d.judge.stillHolding(*holder)})
	}
	return d
}

func (j judge) stillHolding(holder model.LinkedHolder) Verdict {
	hasOwner := holder.Owner.Exists()
	// As in adjustForGrip, an owner shows that an anonymous holder still exists.
	isKnownToExist := hasOwner && holder.Behavior.Anonymous
	switch {
	case j.forceRemoves(holder):
		option, _ := j.ForceRemoves(j.target.Resource, holder.Type)
		return Verdict{Fate: Slow, Why: "will be removed by `" + option.Property + "`"}
	case hasOwner && holder.Owner.Op == plan.Delete:
		return Verdict{Fate: Slow, Why: "is being deleted too"}
	case holder.Grip == awsdeps.Loose && !isKnownToExist:
		return j.outsideHolder(holder, plan.DeleteLast)
	}
	return stays(holder.Note)
}
