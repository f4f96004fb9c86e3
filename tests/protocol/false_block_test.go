package protocol

import (
	"testing"

	"replaceguard/tests/fakeaws"
)

// These are the changes that only look doomed, from docs/maintainers/hard-cases.md. Each test has the case that must not
// block, beside the nearest one that must.

func denied(action string) []fakeaws.Fault {
	return []fakeaws.Fault{{Action: action, Code: "AccessDenied"}}
}

func TestUnknownIDMayBeAGroupDeletedByHand(t *testing.T) {
	recreated := stack{fixed.with("replaced: true")}
	scenarios{
		"refreshed away": {before: stack{fixed.with("vanished: true")}, change: recreated, want: and(unchecked("not found"), warns("fixed-name", "web"))},
		"pending replacement": {
			before: stack{fixed.with("vanished: true, pendingReplacement: true")}, change: recreated, want: warns("fixed-name", "web"),
		},
		"AWS cannot be asked": {
			before: stack{fixed}, change: recreated, faults: denied(""),
			want: and(warns("name-collision", "web", "may fail", "!will"), unchecked("denied")),
		},
		"AWS confirms the name": {before: stack{fixed}, change: recreated, want: blocks("name-collision", "web", "--replace", "InvalidGroup.Duplicate")},
	}.run(t)
}

func TestNoIDOrDefaultsMayBeAnUnconfiguredProvider(t *testing.T) {
	other := provider("other", "region: us-east-1")
	web := fixed.with("provider: other")
	scenarios{
		"unknown settings": {
			before: stack{other, web}, outside: stack{shop},
			change: stack{other.set("profile: UNKNOWN"), web.set("description: new").with("unconfigured: true")},
			want:   unchecked(`"web"`, "unknown"), offline: true,
		},
		"known settings": {before: stack{other, web}, outside: stack{shop}, change: stack{redescribed(web)}, want: blocks("delete-blocked", "web")},
	}.run(t)
}

func TestChangedPropertyMayBeAnUnknownThatResolvesUnchanged(t *testing.T) {
	vpc := declare("aws:ec2/vpc:Vpc", "vpc", "cidrBlock: 10.0.0.0/16")
	inVPC := fixed.set("vpcId: $vpc")
	scenarios{
		"an unknown description": {
			before: stack{fixed, api}, change: stack{fixed.replacedBy("description: UNKNOWN")},
			want: warns("delete-before-replace", "web", "may replace", "prod/api", "!will"),
		},
		"the id of a VPC that is replaced": {
			before: stack{vpc, inVPC, api}, change: stack{vpc.replacedBy("cidrBlock: 10.1.0.0/16"), inVPC.replacedBy("")},
			want: blocks("delete-blocked", "web", "`vpcId`", "prod/api"),
		},
		"the id of a VPC that only may be": {
			before: stack{vpc, inVPC, api}, change: stack{vpc.replacedBy("cidrBlock: UNKNOWN"), inVPC.replacedBy("")},
			want: warns("delete-before-replace", "web", "may replace"),
		},
	}.run(t)
}

func TestResourceThatIsGoneMayBeInsideAnApplyOrRead(t *testing.T) {
	tier := declare(componentType, "tier", "")
	bucket := declare("aws:s3/bucket:Bucket", "bucket", "bucket: a").with("parent: tier")
	dependent, child := generated.with("dependsOn: [bucket]"), generated.with("parent: tier")
	policy := declare("aws:iam/policy:Policy", "policy", "resource: $web")
	scenarios{
		"its dependency is changing": {
			before: stack{tier, bucket, dependent}, outside: stack{shop}, change: stack{bucket.replacedBy("bucket: b"), dependent.removed()},
			want: warns("delete-blocked", "web", "`apply`", `"bucket"`, "!will"),
		},
		"its parent is changing": {
			before: stack{tier, bucket, child}, outside: stack{shop}, change: stack{bucket.replacedBy("bucket: b"), child.removed()},
			want: warns("delete-blocked", "web", "`apply`"),
		},
		"something still depends on its URN": {
			before: stack{generated, policy}, outside: stack{shop}, change: stack{generated.with("external: true")},
			want: warns("delete-blocked", "web", "`get`", `"policy"`),
		},
		"nothing else changes": {
			before: stack{tier, bucket, dependent}, outside: stack{shop}, change: stack{dependent.removed()},
			want: blocks("delete-blocked", "web", `"web"`, "$web", "shop"),
		},
	}.run(t)
}

func TestHolderUnderDeleteFirstMayMoveToAThirdGroup(t *testing.T) {
	before := stack{fixed, spare, shop}
	scenarios{
		"it moves": {before: before, change: stack{redescribed(fixed), balancer("shop", "$spare")}, want: warns("delete-before-replace", "web", "!shop")},
		"it moves to a new group": {
			before: before, change: stack{redescribed(fixed), group("third", ""), balancer("shop", "$third")}, want: warns("delete-before-replace", "web"),
		},
		"it moves only after the replacement": {
			before: before, change: stack{redescribed(fixed), balancer("shop", "$spare").with("dependsOn: [web]")}, want: blocks("delete-blocked", "web", "shop"),
		},
	}.run(t)
}

func TestInterfaceFromOutsideMayBeTheStacksOwnService(t *testing.T) {
	before, change := stack{generated, api}, stack{redescribed(generated)}
	scenarios{
		"the lookup is denied": {
			before: before, change: change, faults: denied("ecs:ListClusters"),
			want: and(warns("delete-blocked", "web", "may still use"), unchecked("ecs:ListClusters")),
		},
		"the lookup is late": {
			before: before, change: change, config: "not-checked: {timeoutSeconds: 2}", faults: []fakeaws.Fault{{Action: "ecs:DescribeTasks", Hang: true}, {Action: "ecs:DescribeServices", Hang: true}},
			want: and(warns("delete-blocked", "web", "may still use"), unchecked("timeoutSeconds")),
		},
		"a service manages it": {
			before: before, change: change, outside: stack{networkInterface("cache").set("requester: amazon-elasticache")},
			want: warns("delete-blocked", "web", "$cache", "!will"),
		},
		"a person made it": {
			before: before, change: change, outside: stack{networkInterface("manual")}, want: blocks("delete-blocked", "web", "$manual", "!prod/api"),
		},
	}.run(t)
}

func TestInstanceThatKeepsTheOldGroupMayBeCycled(t *testing.T) {
	template := declare("aws:ec2/launchTemplate:LaunchTemplate", "template", "vpcSecurityGroupIds: [$web]")
	fleet := declare("aws:autoscaling/group:Group", "fleet", "launchTemplate: {id: $template}, desiredCapacity: 2")
	nodes := declare("aws:eks/nodeGroup:NodeGroup", "nodes", "clusterName: main, launchTemplate: {id: $template}")
	running := func(c *cloud) {
		c.home.AddAutoScalingGroup(fakeaws.AutoScalingGroup{
			Name: "fleet", Running: 2, Groups: []string{c.ids["web"]}, Tags: map[string]string{"eks:cluster-name": "main", "eks:nodegroup-name": "nodes"},
		})
	}
	change := stack{redescribed(generated)}
	scenarios{
		"by instanceRefresh": {
			before: stack{generated, template, fleet.set("instanceRefresh: {strategy: Rolling}")}, change: change, aws: running,
			want: warns("delete-blocked", "web", "auto scaling group fleet", "!will"),
		},
		"by a node group update": {before: stack{generated, template, nodes}, change: change, aws: running, want: warns("delete-blocked", "web", "this stack: nodes")},
		"a one-off task": {
			before: stack{generated}, change: change, want: warns("delete-blocked", "web", "ECS task batch/"),
			aws: func(c *cloud) { c.home.AddTask(fakeaws.Task{Cluster: "batch", Groups: []string{c.ids["web"]}}) },
		},
		"by nothing": {before: stack{generated, template, fleet}, change: change, aws: running, want: blocks("delete-blocked", "web", "2 instances")},
	}.run(t)
}

func TestPendingDeleteMayBeSkippedByTarget(t *testing.T) {
	leftOver := stack{generated.with("pendingDelete: true")}
	scenarios{
		"still held": {before: leftOver, outside: stack{shop}, want: warns("pending-delete", "web", "$web", "shop", "--target")},
		"free":       {before: leftOver},
		"beside its successor": {
			before: stack{leftOver[0], generated, api}, want: warns("pending-delete", "web", "shop", "!$web", "!prod/api"),
			aws: func(c *cloud) {
				c.home.AddBalancer(fakeaws.Balancer{Name: "shop", Groups: []string{c.home.Groups[0].ID}})
			},
		},
	}.run(t)
}
