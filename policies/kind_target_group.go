package policies

import (
	"regexp"
	"strings"
	"time"

	"replaceguard/awsdeps"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

var targetGroup = &Kind{
	Noun: "target group",
	Type: "aws:lb/targetGroup:TargetGroup",
	Traits: plan.Traits{
		Named: true,
		Replacing: []plan.Property{
			{Name: "name"}, {Name: "namePrefix"},
			{Name: "port", Ignored: targetsLambda},
			{Name: "protocol", FoldCase: true, Ignored: targetsLambda},
			{Name: "protocolVersion", FoldCase: true, Ignored: speaksNoHTTP},
			{Name: "vpcId", IDOf: typeVPC, Ignored: targetsLambda},
			{Name: "targetType", Default: "instance"},
			{Name: "ipAddressType", FoldCase: true}, region,
		},
		InPlace: withTags("healthCheck", "stickiness", "deregistrationDelay", "slowStart", "connectionTermination",
			"proxyProtocolV2", "preserveClientIp", "lambdaMultiValueHeadersEnabled", "loadBalancingAlgorithmType",
			"loadBalancingAnomalyMitigation", "loadBalancingCrossZoneEnabled", "targetFailovers", "targetGroupHealth", "targetHealthStates"),
	},
	HeldBy:             "Listeners and listener rules that forward to it, weighted or not",
	ErrorCode:          "ResourceInUse",
	Retry:              2 * time.Minute,
	CollisionCode:      `"already exists"`,
	claim:              uniqueName("", awsdeps.TargetGroupNames),
	longestPrefix:      6,
	longestLogicalName: 24,
	IDPattern:          regexp.MustCompile(`^(arn:aws[\w-]*:elasticloadbalancing:[\w-]+:\d{12}:targetgroup/[\w-]+/\w+)$`),
	Lookup:             awsdeps.TargetGroupHolders,
	referrers: []referrer{
		refers(typeListener, awsdeps.Listener, "defaultActions"),
		refers(typeListenerRule, awsdeps.ListenerRule, "actions"),
		refers(typeService, awsdeps.ECSService, "loadBalancers").emptiable().onlyNaming(),
		refers(typeFleet, awsdeps.AutoScalingGroup, "targetGroupArns", "trafficSources").emptiable().onlyNaming(),
		refers(typeFleetAttachment, awsdeps.AutoScalingGroup, "lbTargetGroupArn").onlyNaming(),
	},
}

func targetsLambda(_ *plan.Record, inputs props.Value) bool {
	return inputs.Get("targetType").Text() == "lambda"
}

func speaksNoHTTP(old *plan.Record, inputs props.Value) bool {
	return targetsLambda(old, inputs) || !strings.HasPrefix(strings.ToUpper(inputs.Get("protocol").Text()), "HTTP")
}
