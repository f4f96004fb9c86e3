package kinds

import (
	"regexp"
	"time"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

var ecsCluster = &model.Kind{
	Noun:            "ECS cluster",
	Refusal:         model.NotEmpty,
	HeldBy:          "Services, tasks and registered instances",
	ErrorCode:       "ClusterContains...Exception",
	IDPattern:       regexp.MustCompile(`^(arn:aws[\w-]*:ecs:[\w-]+:\d{12}:cluster/[\w-]+)$`),
	ContainsHolders: true,
}

var capacityProvider = &model.Kind{
	Noun:      "ECS capacity provider",
	HeldBy:    "Clusters that list it, and their services that name it",
	ErrorCode: "DELETE_FAILED",
	IDPattern: regexp.MustCompile(`^(arn:aws[\w-]*:ecs:[\w-]+:\d{12}:capacity-provider/[\w-]+)$`),
}

var ecsTypes = []*model.Type{
	{
		Tokens: []string{"aws:ecs/service:Service"}, Traits: namedAndReplacedBy("cluster", "launchType"),
		Sizes: []string{"desiredCount"},
		References: []model.Reference{
			holds(securityGroup, awsterms.ECSService, "networkConfiguration"),
			namesOnly(holds(subnet, awsterms.ECSService, "networkConfiguration")),
			namesOnly(mayBeEmpty(holds(targetGroup, awsterms.ECSService, "loadBalancers"))),
			holdsWhenIdle(inAnyForm(holds(ecsCluster, awsterms.ECSService, "cluster"))),
			holdsWhenIdle(inAnyForm(holds(capacityProvider, awsterms.ECSService, "capacityProviderStrategies"))),
		},
		SearchHint: func(old *plan.Record) string { return old.Inputs().Get("cluster").Text() },
	},
	{
		Tokens: []string{"aws:ecs/cluster:Cluster"}, SearchHint: func(old *plan.Record) string { return old.ID },
		Traits: namedTraits(withTags("configuration", "settings", "serviceConnectDefaults"), plan.Property{Name: "name"}, region),
		Delete: &model.ProviderDelete{Kind: ecsCluster, Retry: 10 * time.Minute, NameIsOrdinary: true},
	},
	{
		Tokens: []string{"aws:ecs/capacityProvider:CapacityProvider"}, HoldsOnlyByReference: true,
		Traits: namedTraits(withTags(),
			append(replacing("name", "cluster"),
				plan.Property{Name: "autoScalingGroupProvider", Ignored: sameAutoScalingGroup}, region)...),
		Delete: &model.ProviderDelete{Kind: capacityProvider, NameIsOrdinary: true},
	},
	{
		Tokens: []string{"aws:ecs/clusterCapacityProviders:ClusterCapacityProviders"}, HoldsOnlyByReference: true,
		Traits:     replacedBy("clusterName"),
		References: []model.Reference{mayBeEmpty(inAnyForm(holds(capacityProvider, awsterms.ECSCluster, "capacityProviders")))},
		Keys: func(cluster string, _ func(string) props.Value) []string {
			return []string{awsterms.CapacityProvidersKey(cluster)}
		},
	},
	{Tokens: []string{"aws:ecs/taskDefinition:TaskDefinition"}, HoldsOnlyByReference: true},
}

// sameAutoScalingGroup reports whether a capacity provider keeps its Auto Scaling group. Everything else in
// `autoScalingGroupProvider` changes in place.
func sameAutoScalingGroup(old *plan.Record, inputs props.Value) bool {
	const block, group = "autoScalingGroupProvider", "autoScalingGroupArn"
	return inputs.Get(block).Get(group).Equal(old.Property(block).Get(group))
}
