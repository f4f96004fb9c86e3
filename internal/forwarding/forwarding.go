// Package forwarding finds the target groups that an update would give to a second load balancer, which AWS refuses.
package forwarding

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/fate"
	"replaceguard/internal/kinds"
	"replaceguard/internal/model"
	"replaceguard/internal/survey"
	"replaceguard/plan"
)

// Second is a load balancer that would take target groups from others.
type Second struct {
	// By is the first of its listeners and rules that does.
	By        model.Resource
	Certainty model.Certainty
	Taken     []Taken
	// Balancer is set if it is new, and Former if the stack has the one that has the first group.
	Balancer, Former model.Resource
}

// Taken names a target group, and the listener or rule that has it.
type Taken struct{ Group, By string }

// request is a target group that a listener or a rule starts to forward to.
type request struct {
	model.Resource
	group string
	// balancer is an ARN, or the URN of a new one.
	balancer string
	holders  []awsdeps.Holder
}

type tie struct{ group, balancer string }

// Seconds needs a whole preview. It asks AWS only about a group that the load balancer does not have already.
func Seconds(run *survey.Run) (seconds []Second) {
	if run.Mode != plan.Previewing || run.Blind {
		return nil
	}
	requests := newRequests(run)
	if len(requests) == 0 {
		return nil
	}
	survey.InBatches(run, requests, func(r *request) (survey.Access, bool) { return survey.AccessToNew(r.Change), true },
		func(ctx context.Context, batch survey.Batch[*request]) { findHolders(ctx, run, batch) })
	byID, position := map[string]model.Resource{}, map[string]int{}
	for _, r := range run.Subjects {
		if r.Owned() {
			byID[r.Old.ID] = r
		}
	}
	listed := map[tie]bool{}
	for r := range model.InTime(run.Deadline, requests) {
		holder, sure := r.obstacle(run.Stack, byID)
		if holder == nil {
			continue
		}
		if _, known := position[r.balancer]; !known {
			position[r.balancer], seconds = len(seconds), append(seconds, Second{
				By: r.Resource, Certainty: sure, Balancer: run.Of(run.Find(plan.URN(r.balancer))), Former: byID[balancerOfHolder(holder)],
			})
		}
		second := &seconds[position[r.balancer]]
		if sure.Sure && !second.Certainty.Sure {
			second.By, second.Certainty = r.Resource, sure
		}
		taken := Taken{r.group, string(holder.Type) + " " + holder.Name}
		if group := byID[r.group]; group.Exists() {
			taken.Group = group.Quoted()
		}
		if pair := (tie{taken.Group, r.balancer}); !listed[pair] {
			listed[pair], second.Taken = true, append(second.Taken, taken)
		}
	}
	return seconds
}

func newRequests(run *survey.Run) (requests []*request) {
	existing := map[tie]bool{}
	for _, r := range run.Subjects {
		forwarder, forwards := kinds.ForwarderOf(r)
		if !forwards {
			continue
		}
		if r.Owned() {
			for _, group := range kinds.ForwardedTo(r.Old.Property(forwarder.Actions)) {
				existing[tie{group, balancerIn(r.Old.Property(forwarder.Parent).Text())}] = true
			}
		}
		if balancer := balancerOf(run.Stack, r); balancer != "" && !r.Imported && !r.Unplanned {
			for _, group := range kinds.ForwardedTo(r.Inputs().Get(forwarder.Actions)) {
				requests = append(requests, &request{Resource: r, group: group, balancer: balancer})
			}
		}
	}
	return slices.DeleteFunc(requests, func(r *request) bool { return existing[tie{r.group, r.balancer}] })
}

// balancerOf returns where a listener or a rule will be, or "" if that is not known.
func balancerOf(stack model.Stack, r model.Resource) string {
	forwarder, forwards := kinds.ForwarderOf(r)
	switch {
	case r.Goal == nil, !forwards && (!r.Creates() || r.Doubt != ""):
		return ""
	case !forwards:
		return string(r.URN)
	case !r.Inputs().Get(forwarder.Parent).Unknown():
		return balancerIn(r.Inputs().Get(forwarder.Parent).Text())
	}
	for _, token := range forwarder.ParentTypes {
		if parent := survey.SoleSource(stack.Plan, r.Change, forwarder.Parent, token); parent != "" {
			return balancerOf(stack, stack.Of(stack.Find(plan.URN(parent))))
		}
	}
	return ""
}

// balancerIn reads a load balancer's ARN out of its own or a listener's.
func balancerIn(arn string) string {
	if !strings.Contains(arn, ":listener/") {
		return arn
	}
	return strings.Replace(arn[:strings.LastIndex(arn, "/")], ":listener/", ":loadbalancer/", 1)
}

func findHolders(ctx context.Context, run *survey.Run, batch survey.Batch[*request]) {
	var groups []string
	for _, r := range batch.Items {
		if groups = append(groups, r.group); batch.Err != nil {
			run.OmitCreate(r.Resource, batch.Err)
		}
	}
	if batch.Err != nil {
		return
	}
	usages := batch.Client.Holders(ctx, awsdeps.TargetGroupForwarders, groups)
	for _, r := range batch.Items {
		r.holders = usages[r.group].Holders
		for _, gap := range usages[r.group].Gaps {
			run.OmitCreate(r.Resource, errors.New(gap.Cause))
		}
	}
}

// balancerOfHolder relies on the order of the keys: the holder's own ARN, then those of what it lives in.
func balancerOfHolder(holder *awsdeps.Holder) string { return holder.Keys[len(holder.Keys)-1] }

// obstacle returns a holder on another load balancer that has not let go in time, with a sure one before any other.
func (r *request) obstacle(stack model.Stack, byID map[string]model.Resource) (worst *awsdeps.Holder, sure model.Certainty) {
	for i, holder := range r.holders {
		if balancerOfHolder(&holder) == r.balancer {
			continue
		}
		freed := plan.No
		for depth, key := range holder.Keys {
			freed = max(freed, r.freedBy(stack, byID[key], depth == 0))
		}
		switch {
		// On a load balancer that is sure to be new, a listener or rule is new too.
		case freed == plan.No && stack.Find(plan.URN(r.balancer)) != nil:
			return &r.holders[i], model.Certain
		case freed == plan.No:
			return &r.holders[i], model.Certain.Unless(r.Doubt)
		case freed == plan.Maybe:
			worst, sure = &r.holders[i], model.Unsure("the other may let go in time")
		}
	}
	return worst, sure
}

// freedBy reports whether a change to a holder, or to what it lives in, releases the group before it is asked for.
func (r *request) freedBy(stack model.Stack, other model.Resource, isHolder bool) plan.Answer {
	if !other.Exists() {
		return plan.No
	}
	inTime := plan.Maybe
	if other == r.Resource || stack.Waits(r.Change, cmp.Or(other.Root, other.Change)) {
		inTime = plan.Yes
	}
	forwarder, _ := kinds.ForwarderOf(other)
	switch {
	case other.Removes() && other.StaysInAWS():
		return plan.No
	case other.Removes():
		return min(inTime, fate.DeletesFirst(stack, other))
	case isHolder && other.Edited() && !slices.Contains(kinds.ForwardedTo(other.Inputs().Get(forwarder.Actions)), r.group):
		return inTime
	}
	return plan.No
}
