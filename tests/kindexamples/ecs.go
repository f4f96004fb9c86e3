package kindexamples

import (
	"cmp"

	"replaceguard/tests/fakeaws"
)

var ecsExamples = []Example{
	{
		Noun:             "ECS cluster",
		Resource:         Declaration{ecsCluster, "name: $name"},
		ReplacedBy:       "name: next",
		Holder:           Declaration{ecsService, "cluster: $held"},
		HolderName:       "$name/$holder",
		HolderCannotMove: true,
		EveryHolder: &EveryHolder{
			Add: func(w *fakeaws.World) string {
				w.AddService(fakeaws.Service{Cluster: "hosts", Name: "idle"})
				w.AddTask(fakeaws.Task{Cluster: "hosts", ID: "once"})
				instance := w.AddInstance(fakeaws.Instance{Tags: map[string]string{"aws:autoscaling:groupName": "hosts"}})
				w.AddCluster("hosts").Instances = []string{instance}
				return w.ClusterARN("hosts")
			},
			Want: []string{
				"firm ECS service hosts/idle",
				"loose ECS task hosts/once",
				"firm auto scaling group hosts",
			},
		},
	},
	{
		Noun:       "ECS capacity provider",
		Resource:   Declaration{capacityProvider, "name: $name"},
		ReplacedBy: "name: next",
		Holder:     Declaration{clusterCapacityProviders, "capacityProviders: [$held]"},
		EveryHolder: &EveryHolder{
			Add: func(w *fakeaws.World) string {
				w.AddCluster("workers").Providers = []string{"spot"}
				w.AddService(fakeaws.Service{Cluster: "workers", Name: "idle", Provider: "spot"})
				return w.AddCapacityProvider("spot")
			},
			Want: []string{
				"firm ECS cluster workers",
				"firm ECS service workers/idle",
			},
		},
	},
}

var ecsCluster = &Type{
	Token: "aws:ecs/cluster:Cluster",
	Create: func(w *fakeaws.World, r Resource) string {
		return w.ClusterARN(r.awsName())
	},
}

var ecsService = &Type{
	Token: "aws:ecs/service:Service",
	Create: func(w *fakeaws.World, r Resource) string {
		running, _ := r.Inputs.Get("desiredCount").Int()
		return w.AddService(fakeaws.Service{
			Cluster:      lastSegment(r.Text("cluster")),
			Name:         r.Name,
			Groups:       r.SecurityGroups(),
			Subnets:      r.Subnets(),
			TargetGroups: r.TargetGroups(),
			Running:      running,
			Tagged:       r.Inputs.Get("enableEcsManagedTags").True(),
		})
	},
}

var capacityProvider = &Type{
	Token: "aws:ecs/capacityProvider:CapacityProvider",
	Create: func(w *fakeaws.World, r Resource) string {
		return w.AddCapacityProvider(r.awsName())
	},
}

var clusterCapacityProviders = &Type{
	Token: "aws:ecs/clusterCapacityProviders:ClusterCapacityProviders",
	Create: func(w *fakeaws.World, r Resource) string {
		provider := cmp.Or(r.Inputs.Get("capacityProviders").Texts()...)
		addName(&w.AddCluster(r.Name).Providers, lastSegment(provider))
		return r.Name
	},
}
