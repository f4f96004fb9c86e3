package fate

import (
	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// DeleteInProgress judges a delete that the provider is retrying now. What still holds it has not been released by the update,
// unless its own delete is under way too.
func DeleteInProgress(stack model.Stack, rm *model.Removal) *Delete {
	d := &Delete{Removal: rm, judge: newJudge(stack, rm)}
	for i := range rm.Holders {
		l := &rm.Holders[i]
		v := stays(l.Note)
		switch {
		case l.Grip == awsdeps.Dangling, l.Lock != nil:
			continue
		case d.judge.clearsAway(*l):
			by, _ := stack.ForceRemoves(rm.Resource, l.Type)
			v = Verdict{Fate: Slow, Why: "will be removed by `" + by.Property + "`"}
		case l.Owner.Exists() && l.Owner.Op == plan.Delete:
			v = Verdict{Fate: Slow, Why: "is being deleted too"}
		case l.Grip == awsdeps.Loose && (!l.Owner.Exists() || !l.Behavior.Anonymous):
			v = d.judge.outsider(*l, plan.DeleteLast)
		}
		d.Judged = append(d.Judged, JudgedHolder{l, v})
	}
	return d
}
