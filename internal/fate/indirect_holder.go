package fate

import (
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// indirectHolder decides for a holder that never names the target. Any resource that stands for it can let go.
func (j judge) indirectHolder(l model.LinkedHolder, order plan.Order) Verdict {
	v := stays("stays as it is")
	for _, r := range l.Containers {
		switch {
		case r.Op == plan.Replace:
			v = v.or(unknown("is replaced, and its successor may hold it too"))
		case r.Op != plan.Keep || r.Imported:
			v = j.member(j.linkTo(r, l), order).or(v)
		case r.Edited():
			v = v.or(unknown("may let go with this update"))
		}
	}
	return v
}
