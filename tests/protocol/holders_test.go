package protocol

import (
	"fmt"
	"testing"

	"replaceguard/tests/fakeaws"
)

func TestHoldersThatACreateFirstLeavesBehind(t *testing.T) {
	replaced := redescribed(generated)
	pasted := balancer("shop", "=web")
	scenarios{
		"a pasted id": {before: stack{generated, pasted}, change: stack{replaced}, want: blocks("delete-blocked", "web", "use the output")},
		"ignoreChanges": {
			before: stack{generated, shop}, change: stack{replaced, shop.with("ignoreChanges: [securityGroups]")}, want: blocks("delete-blocked", "web", "ignoreChanges"),
		},
		"--target": {before: stack{generated, shop}, change: stack{replaced, shop.with("untargeted: true")}, want: blocks("delete-blocked", "web", "targets")},
		"a property that is left out": {
			before: stack{generated, shop}, change: stack{generated.removed(), shop.set("securityGroups: null")}, want: blocks("delete-blocked", "web", "leaves `securityGroups` out"),
		},
		"a retained holder": {
			before: stack{generated, shop.with("retainOnDelete: true")}, change: stack{generated.removed(), shop.removed()}, want: blocks("delete-blocked", "web", "retained"),
		},
		"none, when all leave together": {before: stack{generated, shop, api}, change: stack{generated.removed(), shop.removed(), api.removed()}},
		"none, when a secret id follows": {
			before: stack{generated, balancer("shop", "!secret $web")}, change: stack{replaced},
		},
		"another group's egress rule": {
			before: stack{generated}, outside: stack{group("db", "egress: [{"+ssh+", securityGroups: [$web]}]")}, change: stack{replaced},
			want: blocks("delete-blocked", "web", "$db", "egress tcp 22"),
		},
		"a VPC association": {
			before: stack{generated}, change: stack{replaced}, want: blocks("delete-blocked", "web", "vpc-2"),
			aws: func(c *cloud) { c.home.Groups[0].Associations = []fakeaws.Association{{VPC: "vpc-2"}} },
		},
		"an interface that AWS hides by default": {
			before: stack{generated}, change: stack{replaced}, want: blocks("delete-blocked", "web", "vpce-1"),
			aws: func(c *cloud) {
				c.home.AddInterface(fakeaws.Interface{Description: "VPC Endpoint Interface vpce-1", Hidden: true, Groups: []string{c.ids["web"]}})
			},
		},
		"a database": {
			before: stack{generated}, outside: stack{database("vpcSecurityGroupIds: [$web]")}, change: stack{replaced},
			want: blocks("delete-blocked", "web", "RDS database orders", "AuthFailure"),
		},
	}.run(t)
}

func TestHoldersThatLookForeignAndAreNot(t *testing.T) {
	db := group("db", "")
	there, back := rule("there", "$db", "sourceSecurityGroupId: $web"), rule("back", "$web", "sourceSecurityGroupId: $db")
	itself := rule("itself", "$web", "sourceSecurityGroupId: $web")
	ingress := declare("kubernetes:networking.k8s.io/v1:Ingress", "ingress", "annotations: {groups: $web}")
	scenarios{
		"groups that name each other leave together": {
			before: stack{generated, db, there, back}, change: stack{generated.removed(), db.removed(), there.removed(), back.removed()},
		},
		"a rule that names its own group": {before: stack{generated, itself}, change: stack{redescribed(generated), itself.replacedBy("")}},
		"a pending holder of a pending group": {
			before: stack{generated.with("pendingDelete: true"), host.with("pendingDelete: true"), generated, host},
		},
		"a holder that is renamed with an alias": {
			before: stack{generated, shop}, change: stack{redescribed(generated), shop.removed(), shop.named("store").with("alias: shop")},
		},
		"a holder that is being imported": {
			before: stack{generated}, outside: stack{shop.named("existing")}, change: stack{redescribed(generated), shop.with("import: existing")},
			want: warns("delete-blocked", "web", "imported"),
		},
		"a load balancer that a controller runs": {
			before: stack{generated, ingress}, outside: stack{shop}, change: stack{redescribed(generated)}, want: warns("delete-blocked", "web", `"ingress"`),
		},
	}.run(t)
}

func TestRulesOfOtherGroupsUnderDeleteFirst(t *testing.T) {
	db := group("db", "")
	classic, modern := rule("in", "$db", "sourceSecurityGroupId: $web"), vpcRule("in", "$db", "referencedSecurityGroupId: $web")
	scenarios{
		"a classic rule is deleted ahead": {
			before: stack{fixed, db, classic}, change: stack{redescribed(fixed), classic.replacedBy("")}, want: warns("delete-before-replace", "web"),
		},
		"a VPC rule is updated too late": {before: stack{fixed, db, modern}, change: stack{redescribed(fixed)}, want: blocks("delete-blocked", "web", "this stack: in")},
		"revokeRulesOnDelete frees it": {
			before: stack{fixed.set("revokeRulesOnDelete: true"), db, modern}, change: stack{redescribed(fixed).set("revokeRulesOnDelete: true")},
			want: warns("delete-before-replace", "web", `revoking "in"`, "!Nothing blocks"),
		},
	}.run(t)
}

func TestOutageWarning(t *testing.T) {
	office, revoking := rule("office", "$web", "cidrBlocks: [10.0.0.0/8]"), fixed.set("revokeRulesOnDelete: true")
	scenarios{
		"standalone rules go first": {
			before: stack{fixed, office, api}, change: stack{redescribed(fixed), office.replacedBy("")}, want: blocks("delete-blocked", "web", "outage", `"office"`),
		},
		"revokeRulesOnDelete": {before: stack{revoking, api}, change: stack{redescribed(revoking)}, want: blocks("delete-blocked", "web", "outage", "revokeRulesOnDelete")},
		"not for a flag that only the new group gets": {
			before: stack{fixed, api}, change: stack{redescribed(revoking)}, want: blocks("delete-blocked", "web", "!outage"),
		},
	}.run(t)
}

func TestLambda(t *testing.T) {
	change := stack{redescribed(generated)}
	scenarios{
		"a function that moves is slow": {before: stack{generated, worker}, change: change, want: warns("slow-delete", "web", "worker", "45 minutes")},
		"a function that waits blocks":  {before: stack{fixed, worker}, change: stack{redescribed(fixed)}, want: blocks("delete-blocked", "web", "Lambda function worker")},
		"an outside function shares the interface": {
			before: stack{generated, worker}, outside: stack{worker.named("other")}, change: change, want: blocks("delete-blocked", "web", "other", "!worker"),
		},
		"a published version keeps it": {
			before: stack{generated, worker}, change: change, want: blocks("delete-blocked", "web", "published versions"),
			aws: func(c *cloud) {
				c.home.AddFunction(fakeaws.Function{Name: "worker", Version: "3", Groups: []string{c.ids["web"]}})
			},
		},
		"a deleted function left its interface": {
			before: stack{generated}, outside: stack{worker}, change: change, want: warns("slow-delete", "web", "45 minutes"),
			aws: func(c *cloud) { c.home.Functions = nil },
		},
	}.run(t)
}

func TestECS(t *testing.T) {
	before, change := stack{generated}, stack{redescribed(generated)}
	idle := api.set("desiredCount: 0")
	scenarios{
		"untagged tasks in any cluster": {
			before: before, outside: stack{api.set("cluster: elsewhere")}, change: change, want: blocks("delete-blocked", "web", "elsewhere/api", "2 interfaces"),
		},
		"tagged tasks need no task calls": {
			before: before, outside: stack{api.set("enableEcsManagedTags: true")}, change: change, faults: denied("ecs:ListTasks"),
			want: blocks("delete-blocked", "web", "prod/api"),
		},
		"an idle service dangles":          {before: before, outside: stack{idle}, change: change, want: warns("dangling-reference", "web", "prod/api")},
		"unless that search is turned off": {before: before, outside: stack{idle}, change: change, config: "dangling-reference: {scanIdleServices: false}"},
		"an idle service of the stack blocks nothing": {
			before: stack{fixed, idle}, change: stack{redescribed(fixed)}, want: warns("delete-before-replace", "web"),
		},
	}.run(t)
}

func TestOtherDanglingReferences(t *testing.T) {
	scenarios{"a launch template and a peered VPC": {
		before: stack{generated}, change: stack{generated.removed()},
		outside: stack{declare("aws:ec2/launchTemplate:LaunchTemplate", "workers", "vpcSecurityGroupIds: [$web]")},
		aws:     func(c *cloud) { c.home.Groups[0].PeeredVPCs = []string{"vpc-2"} },
		want:    warns("dangling-reference", "web", "launch template workers", "vpc-2"),
	}}.run(t)
}

func TestPaging(t *testing.T) {
	var many stack
	for i := range 20 {
		many = append(many, networkInterface(fmt.Sprint("n", i)))
	}
	scenarios{
		"the one holder that stays is on the last page": {
			before: stack{generated, api.set("desiredCount: 7")}, outside: stack{service("last", "$web").set("cluster: zzz, desiredCount: 1")},
			change: stack{redescribed(generated)}, pageSize: 1, want: blocks("delete-blocked", "web", "zzz/last", "!prod/api"),
		},
		"a long list is capped with a count": {
			before: stack{generated}, outside: many, change: stack{generated.removed()}, pageSize: 3, want: blocks("delete-blocked", "web", "$n0", "8 more", "!$n19"),
		},
	}.run(t)
}
