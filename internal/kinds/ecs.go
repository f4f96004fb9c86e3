package kinds

import (
	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

var ecsTypes = []*model.Type{
	{
		Tokens: []string{"aws:ecs/service:Service"}, Traits: namedAndReplacedBy("cluster", "launchType"), Sizes: []string{"desiredCount"},
		References: []model.Reference{
			holds(securityGroup, awsdeps.ECSService, "networkConfiguration"),
			onlyNaming(holds(subnet, awsdeps.ECSService, "networkConfiguration")),
			onlyNaming(emptiable(holds(targetGroup, awsdeps.ECSService, "loadBalancers"))),
		},
		SearchHint: func(old *plan.Record) string { return old.Inputs().Get("cluster").Text() },
	},
	{Tokens: []string{"aws:ecs/cluster:Cluster"}, Traits: namedAndReplacedBy(), SearchHint: func(old *plan.Record) string { return old.ID }},
	{
		Inert: true,
		Tokens: []string{
			"aws:ecs/capacityProvider:CapacityProvider", "aws:ecs/clusterCapacityProviders:ClusterCapacityProviders",
			"aws:ecs/taskDefinition:TaskDefinition",
		},
	},
}
