package kinds

import (
	"slices"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
)

// Forwarder says how a listener or a rule is tied to its target groups and, through Parent, to its load balancer.
type Forwarder struct {
	Actions, Parent string
	ParentTypes     []string
}

// ForwarderOf returns false for any other type.
func ForwarderOf(r model.Resource) (Forwarder, bool) {
	switch reference := r.ReferenceTo(targetGroup); reference.As {
	case awsterms.Listener:
		return Forwarder{reference.Properties[0], "loadBalancerArn", inEveryModule("loadBalancer:LoadBalancer")}, true
	case awsterms.ListenerRule:
		return Forwarder{reference.Properties[0], "listenerArn", inEveryModule("listener:Listener")}, true
	}
	return Forwarder{}, false
}

// ForwardedTo returns the target groups that a list of actions is known to name.
func ForwardedTo(actions props.Value) (arns []string) {
	for _, action := range actions.Items() {
		arns = append(arns, action.Get("targetGroupArn").Text())
		for _, weighted := range action.Get("forward").Get("targetGroups").Items() {
			arns = append(arns, weighted.Get("arn").Text())
		}
	}
	return slices.DeleteFunc(arns, func(arn string) bool { return arn == "" })
}

func listenerSketch(inputs props.Value) string {
	var types []string
	for _, action := range inputs.Get("defaultActions").Items() {
		types = append(types, action.Get("type").Text())
	}
	return awsterms.ListenerSketch(types, ForwardedTo(inputs.Get("defaultActions")))
}
