package kinds

import (
	"regexp"
	"time"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

var eventRule = &model.Kind{
	Noun:        "EventBridge rule",
	HeldBy:      "Its targets, whatever `forceDestroy` says",
	ErrorCode:   "ValidationException",
	IDPattern:   regexp.MustCompile(`^arn:aws[\w-]*:events:[\w-]+:\d{12}:rule/([\w./-]+)$`),
	KnownByName: true, ContainsHolders: true,
}

var eventBridgeTypes = []*model.Type{
	{
		Tokens: []string{"aws:cloudwatch/eventRule:EventRule"}, HoldsOnlyByReference: true,
		Traits: namedTraits(
			withTags("description", "eventPattern", "forceDestroy", "isEnabled", "roleArn", "scheduleExpression", "state"),
			append(replacing("name", "namePrefix"), plan.Property{Name: "eventBusName", Ignored: onSameBus}, region)...),
		Delete: &model.ProviderDelete{Kind: eventRule, Retry: 5 * time.Minute, NameIsOrdinary: true},
	},
	{
		Tokens: []string{"aws:cloudwatch/eventTarget:EventTarget"}, HoldsOnlyByReference: true, Names: []string{"targetId"},
		Traits: &plan.Traits{
			Named:     true,
			Replacing: append(replacing("rule", "eventBusName"), plan.Property{Name: "targetId", Default: props.Generated}),
		},
		References: []model.Reference{{
			To: eventRule, As: awsterms.EventTarget, Properties: []string{"rule"}, ByName: "rule",
			Within: func(target props.Value, rule *plan.Record) bool { return onSameBus(rule, target) },
		}},
		Keys: func(_ string, property func(string) props.Value) []string {
			return []string{
				awsterms.EventTargetKey(property("eventBusName").Text(), property("rule").Text(), property("targetId").Text()),
			}
		},
	},
}

func onSameBus(old *plan.Record, inputs props.Value) bool {
	bus := inputs.Get("eventBusName")
	return !bus.Unknown() && awsterms.BusName(bus.Text()) == awsterms.BusName(old.Property("eventBusName").Text())
}
