package protocol

import "testing"

func TestOrderOfAReplacement(t *testing.T) {
	prefixed := group("web", "namePrefix: web-")
	first, last := "deleteBeforeReplace: true", "deleteBeforeReplace: false"
	scenarios{
		"a generated name creates first": {before: stack{generated, api, shop}, change: stack{redescribed(generated)}},
		"a prefix creates first":         {before: stack{prefixed, api}, change: stack{redescribed(prefixed)}},
		"a fixed name deletes first": {
			before: stack{fixed, api}, outside: stack{shop}, change: stack{redescribed(fixed)},
			want: blocks("delete-blocked", "web", "`description`", "$web", "fixed name", "ECS service prod/api", "2 interfaces", "this stack: api",
				"load balancer shop", "outside this stack", "15 minutes", "DependencyViolation", "remove `name`", `ignoreChanges: ["description"]`,
				"!deleteBeforeReplace: false"),
		},
		"a fixed name that looks generated": {
			before: stack{group("web", "name: web-0a1b2c3"), api}, change: stack{redescribed(group("web", "name: web-0a1b2c3"))},
			want: blocks("delete-blocked", "web", "fixed name"),
		},
		"a fixed name that changes": {
			before: stack{fixed, api}, change: stack{fixed.replacedBy("name: web2")}, want: blocks("delete-blocked", "web", "`name`", "deleteBeforeReplace: false"),
		},
		"a fixed name that is dropped": {before: stack{fixed, api}, change: stack{fixed.replacedBy("name: null, namePrefix: web-")}},
		"a fixed name that nothing holds": {
			before: stack{fixed}, change: stack{redescribed(fixed)}, want: warns("delete-before-replace", "web", "Nothing blocks"),
		},
		"the option deletes first": {
			before: stack{generated, api}, change: stack{redescribed(generated).with(first)}, want: blocks("delete-blocked", "web", "remove `deleteBeforeReplace`"),
		},
		"the option creates first under a new name": {
			before: stack{fixed, api}, change: stack{fixed.replacedBy("name: web2").with(last)}, want: warns("fixed-name", "web", "web2"),
		},
		"the option creates first under the same name": {
			before: stack{fixed, api}, change: stack{redescribed(fixed).with(last)}, want: blocks("name-collision", "web", "deleteBeforeReplace: false"),
		},
		"names collide without case": {
			before: stack{fixed}, change: stack{fixed.replacedBy("name: WEB").with(last)}, want: blocks("name-collision", "web"),
		},
		"autonaming without a random part": {
			before: stack{generated, api}, change: stack{redescribed(generated).with(first)}, stackConfig: `"pulumi:autonaming": '{"mode":"verbatim"}'`,
			want: blocks("delete-blocked", "web", "pulumi:autonaming", "!remove `deleteBeforeReplace`"),
		},
		"autonaming for another provider": {
			before: stack{generated, api}, change: stack{redescribed(generated).with(first)},
			stackConfig: `"pulumi:autonaming": '{"providers":{"gcp":{"mode":"verbatim"}}}'`, want: blocks("delete-blocked", "web", "!autonaming"),
		},
		"a custom timeout": {
			before: stack{fixed.with("deleteTimeout: 120"), api}, change: stack{redescribed(fixed)}, want: blocks("delete-blocked", "web", "2 minutes"),
		},
		"a hook that runs before the delete": {
			before: stack{fixed.with("hooked: true")}, outside: stack{shop}, change: stack{redescribed(fixed)}, want: warns("delete-before-replace", "web", "hook"),
		},
	}.run(t)
}

func TestReplacementsThatTheProviderDidNotAskFor(t *testing.T) {
	queue := declare("aws:sqs/queue:Queue", "queue", "")
	forced := func(r resource) resource { return r.with("replaced: true") }
	onTags, follower, triggered := fixed.with("replaceOnChanges: [tags]"), fixed.with("replaceWith: [queue]"), fixed.with("replacementTrigger: v1")
	scenarios{
		"--replace with a generated name": {before: stack{generated, api}, change: stack{forced(generated)}},
		"--replace with an outside holder": {
			before: stack{generated}, outside: stack{shop}, change: stack{forced(generated)}, want: blocks("delete-blocked", "web", "deleted last"),
		},
		"replaceOnChanges": {before: stack{onTags, api}, change: stack{onTags.replacedBy("tags: {a: b}")}, want: blocks("name-collision", "web")},
		"replaceOnChanges on an unknown value": {
			before: stack{onTags}, change: stack{onTags.replacedBy("tags: {a: UNKNOWN}")}, want: warns("name-collision", "web", "unknown"),
		},
		"replaceWith": {
			before: stack{queue, follower}, change: stack{queue.replacedBy("fifoQueue: true"), forced(follower)}, want: blocks("name-collision", "web", `"queue"`),
		},
		"replacementTrigger": {before: stack{triggered}, change: stack{forced(triggered)}, want: blocks("name-collision", "web")},
		"taint":              {before: stack{fixed.with("taint: true")}, change: stack{forced(fixed)}, want: blocks("name-collision", "web", "taint")},
	}.run(t)
}

func TestOptionsThatSpareTheOldResource(t *testing.T) {
	retained := "retainOnDelete: true"
	vpc := declare("aws:ec2/vpc:Vpc", "vpc", "")
	scenarios{
		"ignoreChanges": {before: stack{fixed, api}, change: stack{fixed.set("description: new").with("ignoreChanges: [description]")}, offline: true},
		"retained and removed": {
			before: stack{generated.with(retained)}, outside: stack{shop}, change: stack{generated.removed()}, offline: true,
		},
		"retained and replaced under the same name": {
			before: stack{fixed.with(retained), api}, change: stack{redescribed(fixed).with(retained)}, want: blocks("name-collision", "web", "retainOnDelete"),
		},
		"deletedWith": {
			before: stack{vpc, generated.with("deletedWith: vpc")}, outside: stack{shop}, change: stack{vpc.removed(), generated.removed()},
		},
		"an external group": {before: stack{fixed.with("external: true")}, outside: stack{shop}, offline: true},
		"an imported group": {outside: stack{fixed.named("existing"), service("api", "$existing")}, change: stack{fixed.with("import: existing")}, offline: true},
		"left out by --target": {
			before: stack{fixed, api}, change: stack{fixed.set("description: new").with("untargeted: true")}, offline: true,
		},
		"renamed with an alias": {
			before: stack{fixed}, outside: stack{shop}, change: stack{fixed.removed(), fixed.named("front").with("alias: web")}, offline: true,
		},
	}.run(t)
}

func TestCreatesThatCollide(t *testing.T) {
	scenarios{
		"renamed without an alias": {
			before: stack{fixed}, change: stack{fixed.removed(), fixed.named("front")}, want: blocks("name-collision", "front", `aliases: ["`+string(fixed.urn())+`"]`),
		},
		"with a group outside the stack": {outside: stack{fixed.named("existing")}, change: stack{fixed}, want: blocks("name-collision", "web", "$existing")},
		"with another create":            {change: stack{fixed, fixed.named("twin")}, want: and(warns("fixed-name", "web"), blocks("name-collision", "twin"))},
		"not in another VPC":             {outside: stack{fixed.named("existing").set("vpcId: vpc-1")}, change: stack{fixed}, want: warns("fixed-name", "web")},
		"wildcards in a name are text": {
			outside: stack{fixed.named("existing")}, change: stack{group("star", `name: "w*"`), group("mark", `name: "we?"`)},
			want: and(warns("fixed-name", "star"), warns("fixed-name", "mark")),
		},
	}.run(t)
}
