package protocol

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"replaceguard/tests/fakeaws"
)

// A holder that the stack does not list can still be the stack's. Each test has such a holder beside one that is not.

func gone(resources ...resource) (removed stack) {
	for _, r := range resources {
		removed = append(removed, r.removed())
	}
	return removed
}

func TestNodesOfACloudFormationStack(t *testing.T) {
	const stackID = "arn:aws:cloudformation:us-east-1:123456789012:stack/nodes/1"
	launch := declare("aws:ec2/launchConfiguration:LaunchConfiguration", "launch", "securityGroups: [$web]")
	template := declare("aws:cloudformation/stack:Stack", "nodes", "templateBody: one").with("dependsOn: [launch], id: '" + stackID + "'")
	nodesOf := func(id string) func(*cloud) {
		return func(c *cloud) {
			c.home.AddAutoScalingGroup(fakeaws.AutoScalingGroup{Name: "ng", Running: 1, Groups: []string{c.ids["web"]}, Tags: map[string]string{"aws:cloudformation:stack-id": id}})
		}
	}
	before := stack{generated, launch, template}
	scenarios{
		"go with it":            {before: before, change: gone(before...), aws: nodesOf(stackID)},
		"or with a nested one":  {before: before, change: gone(before...), aws: nodesOf(stackID + "-nested"), want: warns("delete-blocked", "web", `may be controlled by "nodes"`)},
		"may follow its update": {before: before, change: stack{redescribed(generated), template.set("templateBody: two")}, aws: nodesOf(stackID), want: warns("delete-blocked", "web", "this stack: nodes")},
		"stay if it is unchanged": {
			before: before, change: stack{redescribed(generated)}, aws: nodesOf(stackID), want: blocks("delete-blocked", "web", "auto scaling group ng"),
		},
		"stay if it is retained": {
			before: stack{generated, launch, template.with("retainOnDelete: true")}, change: gone(before...), aws: nodesOf(stackID),
			want: blocks("delete-blocked", "web", "retained"),
		},
		"stay while it waits for a delete-first": {
			before: stack{fixed, launch, template}, change: stack{redescribed(fixed), template.set("templateBody: two")}, aws: nodesOf(stackID),
			want: blocks("delete-blocked", "web", "waits"),
		},
		"explain no plain instance":  {before: before, outside: stack{host}, change: gone(before...), want: blocks("delete-blocked", "web", "$host")},
		"explain no plain interface": {before: before, outside: stack{networkInterface("manual")}, change: gone(before...), want: blocks("delete-blocked", "web", "$manual")},
	}.run(t)
}

func TestTheSearchForAController(t *testing.T) {
	script := func(name, create string) resource { return declare("command:local:Command", name, "create: "+create) }
	held := func(before, change stack, want []violation) scenario {
		return scenario{before: append(stack{fixed}, before...), outside: stack{shop}, change: change, want: want}
	}
	controlledBy := func(name string) []violation {
		return warns("delete-blocked", "web", `may be controlled by "`+name+`"`)
	}
	near, far := script("near", "one").with("dependsOn: [web]"), script("far", "one").with("dependsOn: [near]")
	const id = "sg-0a1b2c3d4e5f60718"
	web := fixed.with("id: " + id)
	inAWS := func(c *cloud) {
		c.home.Groups = append(c.home.Groups, fakeaws.Group{ID: c.ids["web"], Name: "web", VPC: fakeaws.DefaultVPC})
	}
	withText := func(text string, want []violation) scenario {
		all := stack{web, script("other", "one"), script("pasted", text)}
		return scenario{before: all, outside: stack{shop}, aws: inAWS, change: gone(all...), want: want}
	}
	scenarios{
		"names the nearest":       held(stack{near, far}, gone(fixed, near, far), controlledBy("near")),
		"passes one that is idle": held(stack{near, far}, stack{redescribed(fixed).set("name: null"), far.set("create: two")}, controlledBy("far")),
		"passes one that waits for the replacement": {
			before: stack{web, near, script("pasted", id)}, outside: stack{shop}, aws: inAWS,
			change: stack{redescribed(web), near.set("create: two"), script("pasted", "two")},
			want:   warns("delete-before-replace", "web", `may be controlled by "pasted"`),
		},
		"finds an id inside a command": withText("detach --group="+id+" --now", controlledBy("pasted")),
		"or at its end":                withText("detach "+id, controlledBy("pasted")),
		"but not a part of the id":     withText("detach "+id[:len(id)-1], blocks("delete-blocked", "web")),
	}.run(t)
}

func TestEndpointsThatAServiceMakes(t *testing.T) {
	held := func(managed bool) func(*cloud) {
		return func(c *cloud) { c.home.AddEndpoint(fakeaws.Endpoint{Groups: []string{c.ids["web"]}, Managed: managed}) }
	}
	for _, token := range []tokens.Type{
		"aws:elasticache/serverlessCache:ServerlessCache", "aws:redshiftserverless/workgroup:Workgroup", "aws:mwaa/environment:Environment",
		"aws:networkfirewall/firewall:Firewall", "aws:rds/proxy:Proxy",
	} {
		owner := declare(token, "owner", "securityGroupIds: [$web]")
		before := stack{generated, owner}
		t.Run(token.Name().String(), scenarios{
			"may go with it":          {before: before, change: gone(before...), aws: held(true), want: warns("delete-blocked", "web", `"owner"`)},
			"a person's does not":     {before: before, change: gone(before...), aws: held(false), want: blocks("delete-blocked", "web", "VPC endpoint")},
			"an undescribed one may":  {before: before, change: gone(before...), aws: held(false), faults: denied(listEndpoints), want: warns("delete-blocked", "web", `"owner"`)},
			"stay if it has the id":   {before: before, change: stack{generated.removed(), owner.set("securityGroupIds: [=web], a: b")}, aws: held(true), want: blocks("delete-blocked", "web")},
			"stay while it waits too": {before: stack{fixed, owner}, change: stack{redescribed(fixed)}, aws: held(true), want: blocks("delete-blocked", "web")},
		}.run)
	}
	scenarios{
		"another stack's service": {before: stack{generated}, change: gone(generated), aws: held(true), want: blocks("delete-blocked", "web", "belongs to an AWS service")},
		"a denial is named": {
			before: stack{generated}, change: gone(generated), aws: held(false), faults: denied(listEndpoints), want: blocks("delete-blocked", "web", listEndpoints),
		},
	}.run(t)
}

func TestGuardDutysEndpoint(t *testing.T) {
	guarded := func(c *cloud) {
		own := c.home.AddGroup(fakeaws.Group{Name: "GuardDutyManagedSecurityGroup-" + fakeaws.DefaultVPC})
		c.home.AddEndpoint(fakeaws.Endpoint{Subnet: c.ids["net"], Groups: []string{own}, Tags: map[string]string{"GuardDutyManaged": "true"}})
	}
	before, change := stack{vpcSubnet}, gone(vpcSubnet)
	scenarios{
		"by its tag":   {before: before, change: change, aws: guarded, want: warns("delete-blocked", "net", "GuardDuty")},
		"by its group": {before: before, change: change, aws: guarded, faults: denied(listEndpoints), want: warns("delete-blocked", "net", "GuardDuty")},
		"another endpoint": {
			before: before, change: change, outside: stack{endpoint.set("securityGroupIds: null, subnetIds: [$net]")}, want: blocks("delete-blocked", "net", "$endpoint"),
		},
	}.run(t)
}

func TestHoldersOfTypesOutsideTheTables(t *testing.T) {
	targets := declare("aws:lb/targetGroup:TargetGroup", "targets", "port: 80")
	listener := declare("aws-native:elasticloadbalancingv2:Listener", "http", "loadBalancerArn: $front, defaultActions: [{targetGroupArn: $targets}]")
	const serviceARN = "arn:aws:ecs:us-east-1:123456789012:service/prod/api"
	native := api.typed("aws-native:ecs:Service").with("id: '" + serviceARN + "|prod'")
	runsAPI := func(c *cloud) {
		c.home.AddService(fakeaws.Service{Cluster: "prod", Name: "api", Groups: []string{c.ids["web"]}, Running: 1})
	}
	resolver := declare("aws:route53/resolverEndpoint:ResolverEndpoint", "dns", "securityGroupIds: [$web]").with("id: rslvr-in-1")
	resolves := func(c *cloud) {
		c.home.AddInterface(fakeaws.Interface{Description: "Route 53 Resolver: rslvr-in-1:rni-1", Groups: []string{c.ids["web"]}})
	}
	novel := declare("aws:novel/thing:Thing", "thing", "groups: [$web]")
	replaced := stack{redescribed(generated)}
	scenarios{
		"an aws-native listener follows": {before: stack{front, targets, listener}, change: stack{targets.replacedBy("port: 81")}},
		"an aws-native listener waits": {
			before: stack{front, targets.set("name: a"), listener.with("noID: true")}, change: stack{targets.replacedBy("name: a, port: 81")},
			want: blocks("delete-blocked", "targets", "this stack: http"),
		},
		"an aws-native service follows": {before: stack{generated, native}, change: replaced, aws: runsAPI},
		"an aws-native service waits":   {before: stack{fixed, native}, change: stack{redescribed(fixed)}, aws: runsAPI, want: blocks("delete-blocked", "web", "this stack: api")},
		"a Resolver endpoint follows":   {before: stack{generated, resolver}, change: append(replaced, resolver.replacedBy("")), aws: resolves},
		"a type that nobody knows may":  {before: stack{generated, novel}, outside: stack{shop}, change: replaced, want: warns("delete-blocked", "web", `"thing"`)},
		"but not from afar": {
			before: stack{generated, host, novel.set("groups: null, on: $host")}, outside: stack{shop}, change: gone(generated, host, novel), want: blocks("delete-blocked", "web", "shop"),
		},
		"nor if it holds nothing": {
			before: stack{generated, novel.typed("aws:ssm/parameter:Parameter")}, outside: stack{shop}, change: replaced, want: blocks("delete-blocked", "web", "shop"),
		},
	}.run(t)
}

func TestRulesThatAServiceWrote(t *testing.T) {
	theirs := group("theirs", "ingress: [{"+ssh+", securityGroups: [$web]}]")
	template := declare("aws:cloudformation/stack:Stack", "template", "parameters: {group: $web}")
	nodes := declare("aws:eks/nodeGroup:NodeGroup", "nodes", "remoteAccess: {sourceSecurityGroupIds: [$web]}")
	inOurs := func(c *cloud) { c.home.Groups[1].Ingress = []fakeaws.Rule{{Source: c.ids["web"]}} }
	scenarios{
		"CloudFormation, in its group": {before: stack{generated, template}, outside: stack{theirs}, change: gone(generated, template), want: warns("delete-blocked", "web", `"template"`)},
		"CloudFormation, in ours":      {before: stack{generated, spare, template}, aws: inOurs, change: gone(generated, template), want: warns("delete-blocked", "web", `"template"`)},
		"CloudFormation, by its tag": {
			before: stack{generated, template.with("id: 'arn:aws:cloudformation:::stack/a/1'")}, outside: stack{theirs}, change: gone(generated, template),
			aws: func(c *cloud) {
				c.home.Groups[1].Tags = map[string]string{"aws:cloudformation:stack-id": c.ids["template"]}
			},
		},
		"EKS":                    {before: stack{generated, nodes}, outside: stack{theirs}, change: gone(generated, nodes), want: warns("delete-blocked", "web", `"nodes"`)},
		"EKS explains only that": {before: stack{generated, nodes}, outside: stack{shop}, change: gone(generated, nodes), want: blocks("delete-blocked", "web", "shop")},
		"nobody":                 {before: stack{generated, spare}, aws: inOurs, change: gone(generated), want: blocks("delete-blocked", "web", "this stack: spare")},
	}.run(t)
}

func TestAnInterfaceAttachedToNoInstanceIsAServices(t *testing.T) {
	attachedBy := func(account string) func(*cloud) {
		return func(c *cloud) {
			c.home.AddInterface(fakeaws.Interface{Groups: []string{c.ids["web"]}, AttachedBy: account})
		}
	}
	scenarios{
		"attached":     {before: stack{generated}, change: gone(generated), aws: attachedBy("amazon-aws"), want: warns("delete-blocked", "web", "belongs to an AWS service")},
		"not attached": {before: stack{generated}, change: gone(generated), aws: attachedBy(""), want: blocks("delete-blocked", "web")},
	}.run(t)
}
