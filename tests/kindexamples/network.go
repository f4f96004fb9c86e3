package kindexamples

import "replaceguard/tests/fakeaws"

var networkExamples = []Example{
	{
		Noun:       "subnet",
		Resource:   Declaration{subnet, "vpcId: vpc-0000000000000000d, cidrBlock: 10.0.1.0/24"},
		ReplacedBy: "cidrBlock: 10.0.2.0/24",
		IDs:        []string{"$held", arn("ec2", "subnet/$held")},
		Holder:     Declaration{loadBalancer, "securityGroups: [], subnets: [$held]"},
		EveryHolder: &EveryHolder{
			Add: func(w *fakeaws.World) string {
				id := w.AddSubnet(fakeaws.Subnet{VPC: "vpc-private", CIDR: "10.0.9.0/24"})
				subnets := []string{id}
				w.AddService(fakeaws.Service{Name: "search", Subnets: subnets, Running: 2})
				w.AddInstance(fakeaws.Instance{Subnet: id})
				w.AddFunction(fakeaws.Function{Name: "indexer", Subnets: subnets})
				// The lookup tells which database an interface belongs to by its security groups.
				groups := []string{w.AddGroup(fakeaws.Group{})}
				w.AddDatabase(fakeaws.Database{Name: "catalog", Subnets: subnets, Groups: groups})
				w.AddLaunchTemplate(fakeaws.LaunchTemplate{Name: "nodes", Subnet: id})
				w.AddAutoScalingGroup(fakeaws.AutoScalingGroup{Name: "nodes", Subnets: subnets})
				return id
			},
			Want: []string{
				"firm ECS service default/search x2",
				"firm Lambda function indexer x1",
				"firm RDS database catalog x1",
				"dangling auto scaling group nodes",
				"firm instance i-* x1",
				"dangling launch template nodes (lt-*)",
			},
		},
	},
}

var subnet = &Type{
	Token: "aws:ec2/subnet:Subnet",
	Create: func(w *fakeaws.World, r Resource) string {
		return w.AddSubnet(fakeaws.Subnet{VPC: r.Text("vpcId"), CIDR: r.Text("cidrBlock")})
	},
}
