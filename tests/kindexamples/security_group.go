package kindexamples

import (
	"cmp"

	"replaceguard/internal/props"
	"replaceguard/tests/fakeaws"
)

var securityGroupExamples = []Example{
	{
		Noun:       "security group",
		Resource:   Declaration{securityGroup, "name: $name, description: old, vpcId: vpc-0000000000000000d"},
		ReplacedBy: "name: next",
		IDs:        []string{"$held", arn("ec2", "security-group/$held")},
		Holder:     Declaration{loadBalancer, "securityGroups: [$held]"},
		EveryHolder: &EveryHolder{
			Add: func(w *fakeaws.World) string {
				id := w.AddGroup(fakeaws.Group{Name: "backend"})
				groups := []string{id}
				w.AddService(fakeaws.Service{Name: "checkout", Groups: groups, Running: 2})
				w.AddInstance(fakeaws.Instance{Groups: groups})
				w.AddFunction(fakeaws.Function{Name: "job", Groups: groups})
				w.AddDatabase(fakeaws.Database{Name: "users", Groups: groups})
				w.AddEndpoint(fakeaws.Endpoint{ID: "vpce-backend", Groups: groups})
				w.AddLaunchTemplate(fakeaws.LaunchTemplate{Name: "card", Groups: groups, Subnet: fakeaws.DefaultSubnet})
				return id
			},
			Want: []string{
				"firm ECS service default/checkout x2",
				"firm Lambda function job x1",
				"firm RDS database users x1",
				"firm VPC endpoint vpce-backend x1",
				"firm instance i-* x1",
				"dangling launch template card (lt-*)",
			},
		},
	},
}

var securityGroup = &Type{
	Token: "aws:ec2/securityGroup:SecurityGroup",
	Create: func(w *fakeaws.World, r Resource) string {
		group := fakeaws.Group{
			Name:    r.Text("name"),
			VPC:     r.Text("vpcId"),
			Ingress: SecurityGroupRules(r.Inputs.Get("ingress").Items()...),
			Egress:  SecurityGroupRules(r.Inputs.Get("egress").Items()...),
		}
		if r.Serial != "" {
			group.ID = "sg-" + r.Serial
		}
		return w.AddGroup(group)
	},
}

// sourceInputs are the inputs in which the types of rule name a source.
var sourceInputs = []string{
	"cidrBlocks", "cidrIpv4", "securityGroups", "sourceSecurityGroupId", "referencedSecurityGroupId",
}

// SecurityGroupRules converts inline rules, or the inputs of a standalone rule, to one rule for each source.
func SecurityGroupRules(declared ...props.Value) (rules []fakeaws.Rule) {
	for _, rule := range declared {
		from, _ := rule.Get("fromPort").Int()
		to, _ := rule.Get("toPort").Int()
		protocol := cmp.Or(rule.Get("protocol").Text(), rule.Get("ipProtocol").Text())
		for _, input := range sourceInputs {
			for _, source := range rule.Get(input).Texts() {
				rules = append(rules, fakeaws.Rule{Protocol: protocol, From: from, To: to, Source: source})
			}
		}
	}
	return rules
}
