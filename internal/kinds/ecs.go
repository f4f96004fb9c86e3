package kinds

import (
	"replaceguard/internal/awsread"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

var ecsTypes = []*model.Type{
	{
		Tokens: []string{"aws:ecs/service:Service"}, Traits: namedAndReplacedBy("cluster", "launchType"), Sizes: []string{"desiredCount"},
		References: []model.Reference{
			holds(securityGroup, awsread.ECSService, "networkConfiguration"),
			onlyNaming(holds(subnet, awsread.ECSService, "networkConfiguration")),
			onlyNaming(emptiable(holds(targetGroup, awsread.ECSService, "loadBalancers"))),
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
