package fate

import (
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// deletedWithContainer decides whether a holder goes because a resource that it lives in is deleted in time. A listener
// lets go of its target group when its load balancer is deleted, for example, even if the listener is retained.
// It returns Stays if no container helps.
func (j judge) deletedWithContainer(holder model.LinkedHolder, order plan.Order) Verdict {
	v := stays("")
	// The owner's replacement would put the same holder into the new container.
	if j.replacementNamesTargetIn(holder) != "" {
		return v
	}
	for _, container := range holder.Containers {
		if container != holder.Owner && container.Removes() {
			v = v.or(j.ownedHolder(j.withOwner(holder, container), order))
		}
	}
	return v
}
