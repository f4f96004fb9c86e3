package protocol

import (
	"testing"

	"replaceguard/tests/fakeaws"
)

func TestSignsOfAnApplyOrAGet(t *testing.T) {
	exporting := func(outputs string) resource { return declare(componentType, "tier", outputs) }
	held := stack{shop}
	scenarios{
		"an input turns unknown": {
			before: stack{generated, host}, outside: held, change: stack{generated.removed(), host.set("vpcSecurityGroupIds: [UNKNOWN]")},
			want: warns("delete-blocked", "web", "`vpcSecurityGroupIds` of \"host\"", "`apply`"),
		},
		"an input moves to a successor": {
			before: stack{generated, host}, outside: held, change: stack{generated.removed(), spare, host.set("vpcSecurityGroupIds: [$spare]")},
			want: blocks("delete-blocked", "web"),
		},
		"an input has a successor and one more unknown": {
			before: stack{generated, host}, outside: held, change: stack{generated.removed(), spare, host.set("vpcSecurityGroupIds: [$spare, UNKNOWN]")},
			want: warns("delete-blocked", "web", "`apply`"),
		},
		"another part of the input turns unknown": {
			before: stack{generated, spare, api}, outside: held,
			change: stack{generated.removed(), api.set("networkConfiguration: {securityGroups: [$spare], subnets: [UNKNOWN]}")}, want: blocks("delete-blocked", "web"),
		},
		"an input has the id pasted": {
			before: stack{generated, host}, change: stack{generated.removed(), host.set("vpcSecurityGroupIds: [=web]")}, want: blocks("delete-blocked", "web"),
		},
		"an output turns unknown": {
			before: stack{generated, exporting("id: =web")}, outside: held, change: stack{generated.removed(), exporting("id: UNKNOWN")},
			want: warns("delete-blocked", "web", "output `id`", "`apply`"),
		},
		"an output moves to a successor": {
			before: stack{generated, exporting("id: =web")}, outside: held, change: stack{generated.removed(), spare, exporting("id: UNKNOWN")},
			want: blocks("delete-blocked", "web"),
		},
		"an output keeps the id": {
			before: stack{generated, exporting("id: =web")}, outside: held, change: gone(generated), want: warns("delete-blocked", "web", "output `id`", "`get`"),
		},
		"a resource of the same apply shows it": {
			before: stack{generated, host, exporting("id: =host")}, outside: held, change: append(gone(generated, host), exporting("id: UNKNOWN")),
			want: warns("delete-blocked", "web", `as "host" seems to be`),
		},
		"no sign": {
			before: stack{generated, exporting("id: =web")}, outside: held, change: stack{generated.removed(), exporting("")},
			want: blocks("delete-blocked", "web", "inside an `apply`, or now read with `get`", "ignore list"),
		},
	}.run(t)
}

func TestAssociationsGoWithWhatTheyJoin(t *testing.T) {
	bare := endpoint.set("securityGroupIds: null")
	placed := declare("aws:ec2/vpcEndpointSubnetAssociation:VpcEndpointSubnetAssociation", "placed", "vpcEndpointId: $endpoint, subnetId: $net")
	inSubnet := func(c *cloud) { c.home.Interfaces[0].Subnet = c.ids["net"] }
	shared := declare("aws:vpc/securityGroupVpcAssociation:SecurityGroupVpcAssociation", "shared", "securityGroupId: $web, vpcId: vpc-2").with("noID: true")
	associated := func(c *cloud) { c.home.Groups[0].Associations = []fakeaws.Association{{VPC: "vpc-2"}} }
	scenarios{
		"an endpoint's subnet":         {before: stack{vpcSubnet, bare, placed}, change: gone(vpcSubnet, placed), aws: inSubnet},
		"a subnet that none of it put": {before: stack{vpcSubnet, bare}, change: gone(vpcSubnet), aws: inSubnet, want: blocks("delete-blocked", "net", "$endpoint")},
		"a group's VPC, under delete-first": {
			before: stack{fixed, shared}, change: stack{redescribed(fixed), shared.replacedBy("")}, aws: associated, want: warns("delete-before-replace", "web", "Nothing blocks"),
		},
		"a group's VPC, by a pasted id": {
			before: stack{fixed, shared.set("securityGroupId: =web")}, change: stack{redescribed(fixed)}, aws: associated, want: blocks("delete-blocked", "web", "vpc-2"),
		},
	}.run(t)
}

func TestAnEmptyPlannedIDIsUnknown(t *testing.T) {
	scenario{before: stack{fixed, api}, change: stack{redescribed(fixed).with("emptyID: true")}, want: blocks("delete-blocked", "web", "fixed name")}.run(t)
}

func TestAFunctionWithSkipDestroyKeepsItsGroup(t *testing.T) {
	scenarios{
		"set":     {before: stack{generated, worker.set("skipDestroy: true")}, change: gone(generated, worker), want: blocks("delete-blocked", "web", "`skipDestroy`")},
		"not set": {before: stack{generated, worker}, change: gone(generated, worker), want: warns("slow-delete", "web")},
	}.run(t)
}

func TestADatabaseThatIsDeletedAtTheSameTime(t *testing.T) {
	tuning := declare("aws:rds/parameterGroup:ParameterGroup", "tuning", "name: tuning")
	pasted, following := database("parameterGroupName: =tuning"), database("parameterGroupName: $tuning")
	scenarios{
		"outlasts the retry":          {before: stack{tuning, pasted}, change: gone(tuning, pasted), want: warns("delete-blocked", "tuning", "nothing makes it go first")},
		"goes first if it depends on": {before: stack{tuning, following}, change: gone(tuning, following)},
		"races, under its own delete-first": {
			before: stack{tuning, following}, change: stack{tuning.replacedBy("name: next"), following.replacedBy("engine: mysql, parameterGroupName: other")},
			want: warns("delete-before-replace", "tuning", "perhaps too late"),
		},
	}.apartFromData().run(t)
}

func TestUniqueKeysThatAreNotKnownYet(t *testing.T) {
	vpc := declare("aws:ec2/vpc:Vpc", "vpc", "cidrBlock: 10.0.0.0/16")
	inVPC, hint := fixed.set("vpcId: $vpc"), warns("fixed-name", "web")
	scenarios{
		"a name":                    {before: stack{spare}, change: stack{fixed.set("name: UNKNOWN")}, want: and(hint, unchecked("`name` is unknown"))},
		"a name that meets nothing": {change: stack{fixed.set("name: UNKNOWN")}, want: hint},
		"a range":                   {before: stack{vpcSubnet}, change: stack{vpcSubnet.named("next").set("cidrBlock: UNKNOWN")}, want: unchecked("`cidrBlock` is unknown")},
		"a VPC that is adopted": {
			change: stack{vpc.typed("aws:ec2/defaultVpc:DefaultVpc"), inVPC}, want: and(hint, unchecked("`vpcId` is unknown")), offline: true,
		},
		"a VPC that is new":           {change: stack{vpc, inVPC.set("name: UNKNOWN")}, want: hint, offline: true},
		"a new VPC, through a subnet": {change: stack{vpc, vpcSubnet.set("vpcId: $vpc"), fixed.set("vpcId: $net")}, want: hint, offline: true},
		"a new VPC, from a component": {
			change: stack{declare(componentType, "tier", ""), vpc.with("parent: tier"), fixed.set("vpcId: $tier")}, want: hint, offline: true,
		},
	}.run(t)
}

func TestARetainedGroupThatLosesItsRules(t *testing.T) {
	kept, office := generated.with("retainOnDelete: true"), rule("office", "$web", "cidrBlocks: [10.0.0.0/8]")
	replaced := stack{redescribed(kept), office.replacedBy("")}
	scenarios{
		"and is still used": {
			before: stack{kept, office}, outside: stack{shop}, change: replaced, config: "all: mandatory", want: warns("dangling-reference", "web", "outage", `"office"`, "shop"),
		},
		"and its holders follow": {before: stack{kept, office, shop}, change: replaced},
		"unless they are retained too": {
			before: stack{kept, office.with("retainOnDelete: true")}, outside: stack{shop}, change: gone(kept, office), offline: true,
		},
	}.run(t)
}

func TestAnInlineRuleMeetsAHandMadeCopy(t *testing.T) {
	before, byHand := stack{generated}, stack{rule("ssh", "$web", "cidrBlocks: [10.1.0.0/16]")}
	change := stack{generated.set("ingress: [" + office + "]")}
	scenarios{
		"it does":                {command: "pulumi preview", before: before, outside: byHand, change: change, want: blocks("name-collision", "web", "outside this stack")},
		"there is none":          {command: "pulumi preview", before: before, change: change},
		"not after a refresh":    {command: "pulumi preview --refresh", before: before, outside: byHand, change: change, offline: true},
		"the flags are not read": {before: before, outside: byHand, change: change, want: warns("name-collision", "web", "refresh")},
	}.run(t)
}
