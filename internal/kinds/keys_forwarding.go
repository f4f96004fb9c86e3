package kinds

import (
	"slices"
	"strings"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

var (
	balancerTokens     = inEveryModule("loadBalancer:LoadBalancer")
	listenerTokens     = inEveryModule("listener:Listener")
	listenerRuleTokens = inEveryModule("listenerRule:ListenerRule")
)

// ForwardingKey is a target group together with the load balancer that forwards to it. Any number of listeners and
// listener rules can forward to one target group, but only if they are all on the same load balancer.
var ForwardingKey = &model.UniqueKey{
	Tokens: slices.Concat(listenerTokens, listenerRuleTokens), Noun: targetGroup.Noun, Scope: model.Everywhere,
	List: func(stack model.Stack) model.KeyReader { return &forwardingReader{stack: stack} },
	Overlap: &model.Overlap{
		EqualParts: 1, EqualKeysCoexist: true, Error: "TargetGroupAssociationLimit", Rule: "A target group serves one load balancer.",
	},
	Probe: "forwarding", ProbeWhen: model.EvenIfInState, Source: apiPage("elbv2", "CreateListener"),
}

// forwardingReader reads which target groups the listeners and listener rules forward to.
type forwardingReader struct {
	stack model.Stack
	// inState has each pair of a target group and a load balancer in the state, and targetGroups has the state's
	// target groups by ARN. Both are built on first use.
	inState      map[[2]string]bool
	targetGroups map[string]model.Resource
}

// forwardingInputs returns the input that has a listener's or a rule's actions, and the input that says what it is part of.
func forwardingInputs(r model.Resource) (actions, parent string) {
	if slices.Contains(listenerTokens, r.Type) {
		return "defaultActions", "loadBalancerArn"
	}
	return "actions", "listenerArn"
}

func (f *forwardingReader) InState(r model.Resource) (keys []model.Key, mayHaveMore bool) {
	actions, parent := forwardingInputs(r)
	balancer := balancerInARN(r.Old.Property(parent).Text())
	if balancer == "" {
		return nil, false
	}
	for _, group := range forwardedTo(r.Old.Property(actions)) {
		keys = append(keys, model.Key{Parts: []string{group, balancer}})
	}
	return keys, false
}

// MayHave is never asked, because AWS gives the ARN of each listener and rule that forwards to a group.
func (f *forwardingReader) MayHave(model.Resource, []string) (bool, string) { return false, "" }

func (f *forwardingReader) GivesUp(r model.Resource, key []string) plan.Answer {
	actions, _ := forwardingInputs(r)
	if r.Edited() && !slices.Contains(forwardedTo(r.Inputs().Get(actions)), key[0]) {
		return plan.Yes
	}
	return plan.No
}

// Requested leaves out a target group that the load balancer has already, so an ordinary change makes no call to AWS.
func (f *forwardingReader) Requested(r model.Resource) (keys []model.Key) {
	if f.stack.Mode != plan.Previewing || f.stack.Blind || r.Imported || r.Unplanned {
		return nil
	}
	balancer, isNew := f.balancerOf(r)
	if balancer == "" {
		return nil
	}
	f.readState()
	actions, _ := forwardingInputs(r)
	for _, group := range forwardedTo(r.Inputs().Get(actions)) {
		key := model.Key{Parts: []string{group, balancer}, About: f.targetGroups[group]}
		// On a load balancer that is sure to be new, the listener or rule is sure to be new too.
		if !isNew {
			key.Doubt = r.Doubt
		}
		if !f.inState[[2]string(key.Parts)] {
			keys = append(keys, key)
		}
	}
	return keys
}

func (f *forwardingReader) readState() {
	if f.inState != nil {
		return
	}
	f.inState, f.targetGroups = map[[2]string]bool{}, map[string]model.Resource{}
	for _, change := range f.stack.Changes {
		r := f.stack.Of(change)
		switch {
		case !r.Owned():
		case r.Kind() == targetGroup:
			f.targetGroups[r.Old.ID] = r
		case slices.Contains(listenerTokens, r.Type), slices.Contains(listenerRuleTokens, r.Type):
			keys, _ := f.InState(r)
			for _, key := range keys {
				f.inState[[2]string(key.Parts)] = true
			}
		}
	}
}

// balancerOf returns the load balancer that a listener or a rule will be on: its ARN, or its URN if it is sure to be new.
// It returns "" if the preview does not show which one that is.
func (f *forwardingReader) balancerOf(r model.Resource) (balancer string, isNew bool) {
	if r.Goal == nil {
		return "", false
	}
	_, parent := forwardingInputs(r)
	if given := r.Inputs().Get(parent); !given.Unknown() {
		return balancerInARN(given.Text()), false
	}
	if listener := f.stack.SoleSource(r, "listenerArn", listenerTokens...); listener.Exists() {
		return f.balancerOf(listener)
	}
	if source := f.stack.SoleSource(r, "loadBalancerArn", balancerTokens...); source.Exists() && source.Creates() && source.Doubt == "" {
		return string(source.URN), true
	}
	return "", false
}

// balancerInARN returns the ARN of a load balancer, given that ARN or the ARN of one of its listeners.
func balancerInARN(arn string) string {
	if !strings.Contains(arn, ":listener/") {
		return arn
	}
	return strings.Replace(arn[:strings.LastIndex(arn, "/")], ":listener/", ":loadbalancer/", 1)
}

// forwardedTo returns the ARNs of the target groups that a list of actions is known to name.
func forwardedTo(actions props.Value) (arns []string) {
	for _, action := range actions.Items() {
		arns = append(arns, action.Get("targetGroupArn").Text())
		for _, weighted := range action.Get("forward").Get("targetGroups").Items() {
			arns = append(arns, weighted.Get("arn").Text())
		}
	}
	return slices.DeleteFunc(arns, func(arn string) bool { return arn == "" })
}

func listenerDigest(inputs props.Value) string {
	var types []string
	for _, action := range inputs.Get("defaultActions").Items() {
		types = append(types, action.Get("type").Text())
	}
	return awsterms.ListenerDigest(types, forwardedTo(inputs.Get("defaultActions")))
}
