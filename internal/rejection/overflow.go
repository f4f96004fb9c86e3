package rejection

import (
	"cmp"
	"slices"

	"replaceguard/internal/model"
	"replaceguard/internal/prose"
	"replaceguard/plan"
)

// Overflow is a count that exceeds its limit during the update.
type Overflow struct {
	*model.Tally
	Certainty model.Certainty
	// Count is what the update brings the count to from Start, and Allowed is the limit that it exceeds.
	Start, Count, Allowed int
	// Needed is the limit under which the update fits in any order of its steps.
	Needed int
	// Adding has the resources that raise the count. The other two have those that lower it, before and after it reaches Count.
	Adding, FreedInTime, FreedTooLate []Effect
}

// FitsInTwoUpdates reports whether the count stays within the limit if the resources that lower it are deployed first.
func (o *Overflow) FitsInTwoUpdates() bool {
	count := o.Count
	for _, effect := range o.FreedTooLate {
		count -= effect.Amount
	}
	return count <= o.Allowed
}

// NeedingQuota returns the tallies whose count is high enough for the account's quota to matter.
func NeedingQuota(stack model.Stack, tallies []*model.Tally) (high []*model.Tally) {
	for t := range model.InTime(stack.Deadline, tallies) {
		if t.Limit.Quota != nil && t.Quota == 0 && peakCount(stack, t, false).total > t.Limit.Threshold() {
			high = append(high, t)
		}
	}
	return high
}

// Overflows returns the tallies that exceed their limits, or may.
func Overflows(stack model.Stack, tallies []*model.Tally) (found []*Overflow) {
	for t := range model.InTime(stack.Deadline, tallies) {
		allowed := cmp.Or(t.Quota, t.Limit.Default)
		highest := peakCount(stack, t, false)
		if highest.total <= allowed {
			continue
		}
		lowest := peakCount(stack, t, true)
		shown, certainty := lowest, model.Certain
		if lowest.total <= allowed || len(lowest.adding) == 0 {
			shown, certainty = highest, model.Unsure(names(lowest.freedInTime, highest.freedTooLate)+" may make room in time")
		}
		// An update reports only on the step that is about to run. Its earlier steps have started, so it counts on their
		// removals coming first, and does not warn of the opposite order.
		isNewest := func(effect Effect) bool { return effect.TallyStep == t.Newest }
		failsThisStep := certainty.Sure && slices.ContainsFunc(shown.adding, isNewest)
		if len(shown.adding) == 0 || stack.Mode == plan.Updating && !failsThisStep {
			continue
		}
		o := &Overflow{
			Tally: t, Start: shown.before, Count: shown.total, Allowed: allowed, Needed: highest.total,
			Adding: shown.adding, FreedInTime: shown.freedInTime, FreedTooLate: shown.freedTooLate,
		}
		o.Certainty = model.Certain.Unless(o.doubt(stack)).Unless(certainty.Doubt)
		found = append(found, o)
	}
	return found
}

// names lists the resources of the first list of effects that has any.
func names(lists ...[]Effect) string {
	var quoted []string
	for _, effects := range lists {
		for _, effect := range effects {
			quoted = append(quoted, effect.Quoted())
		}
		if len(quoted) > 0 {
			break
		}
	}
	return prose.Enumerate(quoted)
}

// doubt says why AWS may allow the count after all, or returns "".
func (o *Overflow) doubt(stack model.Stack) string {
	// A doubt about what the parent has already matters only if the update's own items would fit without that.
	dependsOnOldItems := !o.exceedsByItself(stack)
	switch {
	case o.Limit.Quota != nil && o.Quota == 0:
		return "that limit is AWS's default, and the account's own quota is not known (" + o.NoQuota + ")"
	case o.NotListed && dependsOnOldItems:
		return "the count goes by the state, since AWS did not confirm it"
	case o.Start > o.Allowed && o.Limit.Quota != nil:
		return "AWS has already allowed more than the quota that it reports"
	case o.Count <= o.Allowed+o.Limit.Slack:
		return "AWS has been seen to accept a little more"
	}
	if doubt := o.doubtFromOtherResources(stack); doubt != "" {
		return doubt
	}
	for _, step := range o.Steps {
		if step.IsUnreadable && dependsOnOldItems {
			return step.Quoted() + " may make room, but its old value is encrypted in the state"
		}
	}
	for _, added := range o.Adding {
		doubt := added.Doubt
		if added.Op == plan.Keep && dependsOnOldItems {
			doubt = cmp.Or(doubt, doubtAboutKeeping(stack, added.Resource))
		}
		if doubt != "" {
			return doubt
		}
	}
	return ""
}

// exceedsByItself reports whether the items that the update sends are too many even for an empty parent.
func (o *Overflow) exceedsByItself(stack model.Stack) bool {
	empty := *o.Tally
	empty.Before = nil
	return peakCount(stack, &empty, true).total > o.Allowed
}

// doubtFromOtherResources looks for a resource with which the same update raises the quota, or changes a size that AWS
// has given, as the `maxEntries` of a prefix list does.
func (o *Overflow) doubtFromOtherResources(stack model.Stack) string {
	if o.Limit.Quota == nil {
		return ""
	}
	for _, change := range stack.Changes {
		r := stack.Of(change)
		if r.Goal == nil {
			continue
		}
		isRequest := r.Decl.RaisesQuota != "" && r.Inputs().Get(r.Decl.RaisesQuota).Text() == o.Limit.Quota.Code
		switch {
		case isRequest && (!r.Owned() || r.Edited()):
			return r.Quoted() + " asks AWS to raise the quota"
		case stack.Mode == plan.Previewing && r.Owned() && o.Sizes[r.Old.ID] > 0 && r.Edited():
			return "the change to " + r.Quoted() + " may make it count for less"
		}
	}
	return ""
}
