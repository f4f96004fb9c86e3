package kinds

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

var targetGroup = &model.Kind{
	Noun:      "target group",
	HeldBy:    "Listeners and listener rules that forward to it, weighted or not",
	ErrorCode: "ResourceInUse",
	IDPattern: regexp.MustCompile(`^(arn:aws[\w-]*:elasticloadbalancing:[\w-]+:\d{12}:targetgroup/[\w-]+/\w+)$`),
}

var loadBalancer = &model.Kind{
	Noun:      "load balancer",
	Refusal:   model.Protected,
	HeldBy:    "Deletion protection",
	ErrorCode: "OperationNotPermitted",
	IDPattern: regexp.MustCompile(`^(arn:aws[\w-]*:elasticloadbalancing:[\w-]+:\d{12}:loadbalancer/(?:app|net|gwy)/[\w-]+/\w+)$`),
}

var loadBalancingTypes = []*model.Type{
	{
		Tokens: inEveryModule("targetGroup:TargetGroup"),
		Traits: &plan.Traits{
			Named: true,
			Replacing: []plan.Property{
				{Name: "name"}, {Name: "namePrefix"},
				{Name: "port", Ignored: targetsLambda},
				{Name: "protocol", FoldCase: true, Ignored: targetsLambda},
				{Name: "protocolVersion", FoldCase: true, Ignored: speaksNoHTTP},
				{Name: "vpcId", IDOf: typeVPC, Ignored: targetsLambda},
				{Name: "targetType", Default: "instance"},
				{Name: "ipAddressType", FoldCase: true}, {Name: "targetControlPort", Default: props.Empty}, region,
			},
			InPlace: withTags("healthCheck", "stickiness", "deregistrationDelay", "slowStart", "connectionTermination",
				"proxyProtocolV2", "preserveClientIp", "lambdaMultiValueHeadersEnabled", "loadBalancingAlgorithmType",
				"loadBalancingAnomalyMitigation", "loadBalancingCrossZoneEnabled", "targetFailovers",
				"targetGroupHealth", "targetHealthStates"),
		},
		Delete: &model.ProviderDelete{Kind: targetGroup, Retry: 2 * time.Minute, LongestPrefix: 6, LongestLogicalName: 24},
	},
	{
		Tokens: inEveryModule("loadBalancer:LoadBalancer"),
		Traits: &plan.Traits{Named: true, Replacing: slices.Concat(
			replacing("name", "namePrefix", "internal"), properties{{Name: "loadBalancerType", Default: "application"}},
			emptyByDefault("customerOwnedIpv4Pool"), balancerPlacement, properties{region},
		)},
		Delete: &model.ProviderDelete{
			Kind: loadBalancer, NameIsOrdinary: true, LongestPrefix: 6, LongestLogicalName: 24,
			Locks: []*model.Lock{protectedBy("enableDeletionProtection", loadBalancer.ErrorCode)},
		},
		References: []model.Reference{
			holds(securityGroup, awsterms.LoadBalancer, "securityGroups"),
			holds(subnet, awsterms.LoadBalancer, "subnets", "subnetMappings"),
		},
	},
	{
		Tokens: inEveryModule("listener:Listener"), Traits: replacedBy("loadBalancerArn"),
		References: []model.Reference{
			holds(targetGroup, awsterms.Listener, "defaultActions"), holds(certificate, awsterms.Listener, "certificateArn"),
		},
	},
	{
		Tokens: inEveryModule("listenerRule:ListenerRule"), Traits: replacedBy("listenerArn"),
		References: []model.Reference{holds(targetGroup, awsterms.ListenerRule, "actions")},
	},
	{
		Tokens: inEveryModule("listenerCertificate:ListenerCertificate"), Noun: "listener certificate",
		Traits:     replacedBy("listenerArn", "certificateArn"),
		References: []model.Reference{holds(certificate, awsterms.ListenerCertificate, "certificateArn")},
	},
	{Tokens: inEveryModule("targetGroupAttachment:TargetGroupAttachment"), HoldsOnlyByReference: true},
	{
		Tokens:      []string{"aws:elb/loadBalancer:LoadBalancer", "aws:elasticloadbalancing/loadBalancer:LoadBalancer"},
		Untraceable: true,
		References: []model.Reference{
			holds(securityGroup, awsterms.LoadBalancer, "securityGroups"), holds(subnet, awsterms.LoadBalancer, "subnets"),
			holds(certificate, awsterms.LoadBalancer, "listeners"),
		},
	},
}

// inEveryModule returns a type's token in each of the four modules under which pulumi-aws has published load balancing.
func inEveryModule(name string) []string {
	return []string{
		"aws:lb/" + name, "aws:alb/" + name, "aws:elasticloadbalancingv2/" + name, "aws:applicationloadbalancing/" + name,
	}
}

func targetsLambda(_ *plan.Record, inputs props.Value) bool {
	return inputs.Get("targetType").Text() == "lambda"
}

func speaksNoHTTP(old *plan.Record, inputs props.Value) bool {
	return targetsLambda(old, inputs) || !strings.HasPrefix(strings.ToUpper(inputs.Get("protocol").Text()), "HTTP")
}
