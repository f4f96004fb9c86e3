package kindexamples

import (
	"slices"

	"replaceguard/tests/fakeaws"
)

var loadBalancingExamples = []Example{
	{
		Noun:       "target group",
		Resource:   Declaration{targetGroup, "name: $name, port: 80, targetType: instance"},
		ReplacedBy: "name: next",
		Holder:     Declaration{listener, "loadBalancerArn: $support, defaultActions: [{targetGroupArn: $held}]"},
		HolderName: "$name-support:80",
		Support:    &Declaration{loadBalancer, "securityGroups: []"},
		EveryHolder: &EveryHolder{
			Add: func(w *fakeaws.World) string {
				canary := w.AddTargetGroup(fakeaws.TargetGroup{Name: "canary"})
				w.AddListener(fakeaws.Listener{
					Balancer: w.AddBalancer(fakeaws.Balancer{Name: "public"}),
					Rules:    []fakeaws.ListenerRule{{Priority: 1, Forward: []string{canary}}},
				})
				w.AddAutoScalingGroup(fakeaws.AutoScalingGroup{Name: "targets", TargetGroups: []string{canary}})
				return canary
			},
			Want: []string{
				"dangling auto scaling group targets",
				"firm listener rule public:80 priority 1",
			},
		},
		// The lookup reads the listeners of an unused group's VPC, so each group gets a VPC without load balancers.
		AddForBenchmark: func(w *fakeaws.World, name string) string {
			return w.AddTargetGroup(fakeaws.TargetGroup{Name: name, VPC: name})
		},
	},
	{
		Noun:               "load balancer",
		Resource:           Declaration{loadBalancer, "securityGroups: []"},
		ReplacedBy:         "internal: true",
		Holder:             Declaration{loadBalancerProtection, "of: $held"},
		HolderName:         "enabled",
		HolderIsNoResource: true,
		EveryHolder: &EveryHolder{
			Add: func(w *fakeaws.World) string {
				return w.AddBalancer(fakeaws.Balancer{Name: "guarded", Protected: true, VPC: "vpc-guarded"})
			},
			Want: []string{"firm deletion protection enabled"},
		},
	},
}

var targetGroup = &Type{
	Token: "aws:lb/targetGroup:TargetGroup",
	Create: func(w *fakeaws.World, r Resource) string {
		return w.AddTargetGroup(fakeaws.TargetGroup{Name: r.Text("name")})
	},
}

var loadBalancer = &Type{
	Token: "aws:lb/loadBalancer:LoadBalancer",
	Create: func(w *fakeaws.World, r Resource) string {
		return w.AddBalancer(fakeaws.Balancer{Name: r.Name, Groups: r.SecurityGroups(), Subnets: r.Subnets()})
	},
}

var listener = &Type{
	Token: "aws:lb/listener:Listener",
	Create: func(w *fakeaws.World, r Resource) string {
		return w.AddListener(fakeaws.Listener{
			Balancer:    r.Text("loadBalancerArn"),
			Forward:     r.TargetGroups(),
			Certificate: r.Text("certificateArn"),
		})
	},
}

// loadBalancerProtection is deletion protection that someone turns on for a load balancer outside Pulumi.
var loadBalancerProtection = &Type{
	Token: "outside:lb:LoadBalancerProtection",
	Create: func(w *fakeaws.World, r Resource) string {
		i := slices.IndexFunc(w.Balancers, func(b fakeaws.Balancer) bool { return b.ARN == r.Text("of") })
		w.Balancers[i].Protected = true
		return ""
	},
}
