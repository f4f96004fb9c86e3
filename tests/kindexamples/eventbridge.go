package kindexamples

import (
	"strings"

	"replaceguard/tests/fakeaws"
)

var eventBridgeExamples = []Example{
	{
		Noun:             "EventBridge rule",
		Resource:         Declaration{eventRule, "name: $name"},
		ReplacedBy:       "name: next",
		IDs:              []string{arn("events", "rule/$name")},
		Holder:           Declaration{eventTarget, "rule: $held, targetId: report"},
		HolderName:       "report",
		HolderCannotMove: true,
		EveryHolder: &EveryHolder{
			Add: func(w *fakeaws.World) string {
				*w.AddRule("orders/nightly") = []string{"report"}
				*w.AddRule("nightly") = []string{"other"}
				return "orders/nightly"
			},
			Want: []string{"firm target report [arn:aws:sqs:us-east-1:123456789012:report]"},
		},
	},
}

var eventRule = &Type{
	Token: "aws:cloudwatch/eventRule:EventRule",
	Create: func(w *fakeaws.World, r Resource) string {
		id := ruleID(r.Text("eventBusName"), r.awsName())
		w.AddRule(id)
		return id
	},
}

var eventTarget = &Type{
	Token: "aws:cloudwatch/eventTarget:EventTarget",
	Create: func(w *fakeaws.World, r Resource) string {
		targets := w.AddRule(ruleID(r.Text("eventBusName"), r.Text("rule")))
		addName(targets, r.Text("targetId"))
		return ""
	},
}

// ruleID is "bus/name", or the name alone on the default bus.
func ruleID(bus, name string) string { return strings.TrimPrefix(bus+"/"+name, "/") }
