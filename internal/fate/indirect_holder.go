package fate

import (
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// indirectHolder decides for a holder that never names the target. An instance with a public address keeps the VPC's
// internet gateway attached, for example, and no input of the instance says so.
//
// For such a target, holder.Containers has every resource that stands for the holder, such as the instance and its
// Elastic IP. A change to any of them can release the target.
func (j judge) indirectHolder(holder model.LinkedHolder, order plan.Order) Verdict {
	v := stays("stays as it is")
	for _, resource := range holder.Containers {
		switch {
		case resource.Op == plan.Replace:
			v = v.or(unknown("is replaced, and its successor may hold it too"))
		case resource.Op != plan.Keep || resource.Imported:
			v = j.ownedHolder(j.withOwner(holder, resource), order).or(v)
		case resource.Edited():
			v = v.or(unknown("may let go with this update"))
		}
	}
	return v
}
