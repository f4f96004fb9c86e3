package fakeaws

import "strings"

var eventBridgeService = &service{
	name:        "events",
	sdkID:       "EVENTBRIDGE",
	endpointKey: "events",
	protocol:    jsonProtocol,
	handlers: map[string]handler{
		"ListTargetsByRule": (*World).listTargets,
	},
}

var targetPages = pageLimits{"Limit", 1, 100, 100}

// AddRule returns the ids of an EventBridge rule's targets. A rule on another bus than the default is "bus/name".
func (w *World) AddRule(id string) *[]string { return entry(&w.Rules, id) }

func (w *World) listTargets(r *request) string {
	targets := w.Rules[strings.TrimPrefix(r.Params.Get("EventBusName")+"/"+r.Params.Get("Rule"), "/")]
	if targets == nil {
		return r.fail("ResourceNotFoundException")
	}
	page, token := paged(r, targetPages, *targets, nil)
	return jsonPage("Targets", "NextToken", token, mapped(page, func(id string) map[string]string {
		return map[string]string{"Id": id, "Arn": w.arn("sqs", id)}
	}))
}
