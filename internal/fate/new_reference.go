package fate

import (
	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// newReference decides for a resource that does not hold the target yet, but that this update gives the target's old
// id. An example is a new instance with the pasted id of a security group that the same update removes.
func (j judge) newReference(holder model.LinkedHolder, order plan.Order) Verdict {
	v := stays("is given it by this update").withFix(j.fixForOldID(holder.Owner, holder.NewReference))
	// An ECS service takes hold only once a task starts, and a delete that comes first can finish before any create.
	deleteMayFinishFirst := holder.Behavior.AttachesLate || order == plan.DeleteFirst
	switch {
	case holder.Grip == awsdeps.Dangling:
		v.Fate = Dangles
	case deleteMayFinishFirst, j.forceRemoves(holder):
		v.Fate = Unknown
	}
	return v
}
