package fate

import (
	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// Underway judges a delete that the provider is retrying now. What still holds it has not been released by the update,
// unless its own delete is under way too.
func Underway(stack model.Stack, rm *model.Removal) *Delete {
	d := &Delete{Removal: rm, judge: newJudge(stack, rm)}
	for i := range rm.Links {
		l := &rm.Links[i]
		v := stays(l.Note)
		switch {
		case l.Grip == awsdeps.Dangling, l.Lock != nil:
			continue
		case d.judge.clearsAway(*l):
			by, _ := stack.Clears(rm.Resource, l.Type)
			v = Verdict{Fate: Slow, Why: "will be removed by `" + by.Property + "`"}
		case l.Owner.Exists() && l.Owner.Op == plan.Delete:
			v = Verdict{Fate: Slow, Why: "is being deleted too"}
		case l.Grip == awsdeps.Loose && (!l.Owner.Exists() || !l.Sort.Anonymous):
			v = d.judge.outsider(*l, plan.DeleteLast)
		}
		d.Holds = append(d.Holds, Hold{l, v})
	}
	return d
}
