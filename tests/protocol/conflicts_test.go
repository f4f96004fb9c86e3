package protocol

import (
	"slices"
	"testing"
)

const preview = "pulumi preview"

var (
	httpListener = declare("aws:lb/listener:Listener", "http", "loadBalancerArn: $front, port: 80")
	webTargets   = declare("aws:lb/targetGroup:TargetGroup", "targets", "port: 80")
)

func listenerRule(name, priority string) resource {
	return declare("aws:lb/listenerRule:ListenerRule", name, "listenerArn: $http, priority: "+priority)
}

// Every sort of key gets the same answer to "is the old one gone in time?".
func TestWhetherTheOldOneIsGoneInTime(t *testing.T) {
	for name, c := range map[string]struct {
		support stack
		// old has the key, and moved gives it another.
		old   resource
		moved string
	}{
		"a name that is always probed": {old: fixed, moved: "name: next"},
		"a name in the state":          {old: appLogs, moved: "name: next"},
		"a range":                      {old: vpcSubnet, moved: "cidrBlock: 10.0.9.0/24"},
		"a permission":                 {stack{generated}, rule("ssh", "$web", "cidrBlocks: [10.1.0.0/16]"), "cidrBlocks: [10.2.0.0/16]"},
		"a priority":                   {stack{front, httpListener}, listenerRule("api", "10"), "priority: 20"},
	} {
		const quiet = "fixed-name: disabled, delete-before-replace: disabled"
		taker, first := c.old.named("taker"), c.old.replacedBy(c.moved).with("deleteBeforeReplace: true")
		waiting := taker.with("dependsOn: [" + c.old.name + "]")
		all := scenarios{
			"it stays":                        {change: stack{taker}, want: blocks("name-collision", "taker")},
			"it leaves at the end":            {change: stack{c.old.removed(), taker}, want: blocks("name-collision", "taker")},
			"it is deleted at the same time":  {change: stack{first, taker}, want: warns("name-collision", "taker", "may be deleted in time")},
			"it is deleted before":            {change: stack{first, waiting}},
			"it would be, but it is retained": {before: stack{c.old.with("retainOnDelete: true")}, change: stack{first, waiting}, want: blocks("name-collision", "taker")},
		}
		for title, s := range all {
			if s.before == nil {
				s.before = stack{c.old}
			}
			s.before, s.command, s.config = slices.Concat(c.support, s.before), preview, quiet
			all[title] = s
		}
		t.Run(name, all.run)
	}
}

func TestDependsOnDoesNotFreeAName(t *testing.T) {
	logs := appLogs.with("dependsOn: [jobs]")
	queueGoesFirst := jobs.replacedBy("fifoQueue: true")
	scenarios{
		"a rename": {before: stack{jobs, logs}, change: append(renamed(logs), queueGoesFirst), want: blocks("name-collision", "second")},
		"a replacement of what is retained": {
			command: preview, before: stack{jobs, logs.with("retainOnDelete: true")}, change: stack{queueGoesFirst, logs.replacedBy("logGroupClass: other")},
			want: blocks("name-collision", "logs", "retained"),
		},
	}.run(t)
}

func TestAnOverlapDoesNotShowASecretRange(t *testing.T) {
	secret := vpcSubnet.set("cidrBlock: !secret 10.0.77.0/24")
	scenario{
		before: stack{secret}, change: stack{secret.removed(), vpcSubnet.named("wider").set("cidrBlock: 10.0.64.0/18")},
		want: blocks("name-collision", "wider", "[secret]", "!10.0.77"),
	}.run(t)
}

func TestAScriptMayRemoveWhatIsInTheWay(t *testing.T) {
	script := declare("command:local:Command", "cleanup", "create: ./delete-old.sh")
	ssh := rule("ssh", "$web", "cidrBlocks: [10.1.0.0/16]")
	after := func(r resource) stack { return stack{script, r.named("new").with("dependsOn: [cleanup]")} }
	mayFail := warns("name-collision", "new", `the change to "cleanup" comes first`)
	const quiet = "fixed-name: disabled"
	scenarios{
		"a group":                  {outside: stack{fixed}, change: after(fixed), config: quiet, want: mayFail},
		"a subnet":                 {outside: stack{vpcSubnet}, change: after(vpcSubnet), want: mayFail},
		"a permission":             {before: stack{generated}, outside: stack{ssh}, change: after(ssh), want: mayFail},
		"but not an unchanged one": {before: stack{script}, outside: stack{fixed}, change: after(fixed), config: quiet, want: blocks("name-collision", "new")},
	}.run(t)
}

// secondBalancer forwards to a target group that the load balancer "front" has.
func secondBalancer() scenario {
	const forward = "defaultActions: [{type: forward, targetGroupArn: $targets}]"
	back := front.named("back")
	return scenario{
		command: preview, before: stack{webTargets, front, httpListener.set(forward), back},
		change: stack{httpListener.named("second").set("loadBalancerArn: $back, " + forward)},
	}
}

func TestADeniedLookupOfATargetGroupIsNotChecked(t *testing.T) {
	s := secondBalancer()
	s.faults = denied("elasticloadbalancing:DescribeTargetGroups")
	s.want = and(warns("name-collision", "second", "did not confirm", `by "http"`), unchecked("DescribeTargetGroups"))
	s.run(t)
}

func TestSkipKindsCoversEveryKeyOfAKind(t *testing.T) {
	ssh := rule("ssh", "$web", "cidrBlocks: [10.1.0.0/16]")
	taken, skipped := secondBalancer(), secondBalancer()
	taken.want = blocks("name-collision", "second", "TargetGroupAssociationLimit", `"targets"`, "by listener")
	skipped.config = "name-collision: {skipKinds: [target group]}"
	scenarios{
		"a target group is taken": taken,
		"and skipped":             skipped,
		"a permission": {
			before: stack{generated, ssh}, change: stack{ssh.named("again")}, config: "name-collision: {skipKinds: [security group]}", offline: true,
		},
	}.run(t)
}

func TestAMandatoryFixedNameLetsAnImportThroughAnUpdate(t *testing.T) {
	const config, skipping = "name-collision: disabled, fixed-name: mandatory", "pulumi up --skip-preview"
	imported := stack{fixed.named("adopted").with("import: web")}
	scenarios{
		"with no preview":                   {mode: updating, command: skipping, config: config, outside: stack{fixed}, change: imported, want: warns("fixed-name", "adopted")},
		"after a preview":                   {mode: updating, command: "pulumi up", config: config, outside: stack{fixed}, change: imported, offline: true},
		"but not a create":                  {mode: updating, command: skipping, config: config, change: stack{fixed}, want: blocks("fixed-name", "web")},
		"and a preview asks nothing for it": {command: preview, config: config, change: stack{fixed}, offline: true, want: blocks("fixed-name", "web")},
	}.run(t)
}

func TestWhatMayBeDeclaredInsideAnApplyOnlyMayBeLost(t *testing.T) {
	scenario{
		command: preview, before: stack{generated, jobs.with("dependsOn: [web]")},
		change: append(renamed(jobs), redescribed(generated)), want: warns("silent-delete", "second", "inside an `apply`"),
	}.run(t)
}

func TestARenameOfWhatWasDeletedByHand(t *testing.T) {
	api := listenerRule("api", "10")
	deleteRules := func(c *cloud) { c.home.Listeners[0].Rules = nil }
	deleteListeners := func(c *cloud) { c.home.Listeners = nil }
	before := stack{front, httpListener, api}
	scenarios{
		"a listener rule":         {command: preview, before: before, change: renamed(api), aws: deleteRules},
		"a listener":              {command: preview, before: stack{front, httpListener}, change: renamed(httpListener), aws: deleteListeners},
		"one that is still there": {command: preview, before: before, change: renamed(api), want: blocks("name-collision", "second", "PriorityInUse", "aliases")},
		"one that AWS does not confirm": {
			command: preview, before: before, change: renamed(api), faults: denied("elasticloadbalancing:DescribeRules"),
			want: and(warns("name-collision", "second", "did not confirm"), unchecked("DescribeRules")),
		},
	}.run(t)
}

func TestRulesThatTradePriorities(t *testing.T) {
	before := stack{front, httpListener, listenerRule("a", "10"), listenerRule("b", "20"), listenerRule("c", "30")}
	trade := func(change ...resource) scenario { return scenario{command: preview, before: before, change: change} }
	expect := func(s scenario, want []violation) scenario { s.want = want; return s }
	scenarios{
		"two":                        expect(trade(listenerRule("a", "20"), listenerRule("b", "10")), blocks("name-collision", "a", "two updates", `"a" and "b"`, `!"c"`)),
		"three":                      expect(trade(listenerRule("a", "20"), listenerRule("b", "30"), listenerRule("c", "10")), blocks("name-collision", "a", `"a", "b" and "c"`)),
		"two, of which one waits":    expect(trade(listenerRule("a", "20"), listenerRule("b", "10").with("dependsOn: [a]")), blocks("name-collision", "a", "two updates")),
		"a chain is only a race":     expect(trade(listenerRule("a", "20"), listenerRule("b", "40")), warns("name-collision", "a", "perhaps in time")),
		"a chain in the right order": trade(listenerRule("a", "5"), listenerRule("b", "10").with("dependsOn: [a]")),
		"a chain in the wrong order": expect(trade(listenerRule("a", "20"), listenerRule("b", "40").with("dependsOn: [a]")), blocks("name-collision", "a", "!two updates")),
	}.run(t)
}

func TestASecondResourceForOneSetting(t *testing.T) {
	notify := func(name, queues string) resource {
		return declare("aws:s3/bucketNotification:BucketNotification", name, "bucket: files, queues: ["+queues+"]")
	}
	policy := func(name, document string) resource {
		return declare("aws:s3/bucketPolicy:BucketPolicy", name, "bucket: files, policy: "+document)
	}
	const png, csv = "{queueArn: images, filterSuffix: .png}", "{queueArn: reports, filterSuffix: .csv}"
	images, reports := notify("images", png), notify("reports", csv)
	read := policy("read", `'{"Statement":[{"Sid":"a","Effect":"Allow","Action":["s3:GetObject"]}]}'`)
	all := scenarios{
		"overwrites the first":          {before: stack{images}, change: stack{reports}, want: blocks("silent-delete", "reports", `overwrite what "images" has set`, `into "images"`)},
		"both are new":                  {change: stack{images, reports}, want: blocks("silent-delete", "reports", "created last")},
		"it has all of the first":       {before: stack{images}, change: stack{notify("both", csv+", "+png)}},
		"unless they race":              {change: stack{images, notify("both", csv+", "+png)}, want: warns("silent-delete", "both")},
		"the same, spelled another way": {before: stack{read}, change: stack{policy("again", `'{"Statement":{"Action":"s3:GetObject","Effect":"Allow","Sid":"b"}}'`)}},
		"a document that is unknown":    {before: stack{read}, change: stack{policy("later", "UNKNOWN")}, want: warns("silent-delete", "later")},
		"it moves to the first's bucket": {
			before: stack{images, reports.set("bucket: other")}, change: stack{reports.with("replaced: true")}, want: blocks("silent-delete", "reports"),
		},
		"another bucket":                   {before: stack{images}, change: stack{reports.set("bucket: other")}},
		"the stack has the pair":           {before: stack{images, reports}, change: stack{notify("reports", "{queueArn: audits}")}},
		"and replaces one of them":         {before: stack{images, reports}, change: stack{reports.with("replaced: true, deleteBeforeReplace: true")}},
		"the first is retained and leaves": {before: stack{images.with("retainOnDelete: true")}, change: stack{images.removed(), reports}},
	}
	for name, s := range all {
		s.command, s.offline = preview, true
		all[name] = s
	}
	all.run(t)
}

func TestACNAMEStandsAlone(t *testing.T) {
	zone := declare("aws:route53/zone:Zone", "zone", "name: example.com")
	record := func(name, typ string) resource {
		return declare("aws:route53/record:Record", name, "zoneId: $zone, name: api.example.com, type: "+typ)
	}
	cname, address := record("cname", "CNAME"), record("address", "A")
	scenarios{
		"one leaves at the end": {
			before: stack{zone, cname}, change: stack{cname.removed(), address},
			want: blocks("name-collision", "address", "InvalidChangeBatch", "`type` CNAME", "aliases", "deleteBeforeReplace"),
		},
		"allowOverwrite is no help":        {before: stack{zone, address}, change: stack{cname.set("allowOverwrite: true")}, want: blocks("name-collision", "cname")},
		"one is outside the stack":         {before: stack{zone}, outside: stack{address}, change: stack{cname}, want: blocks("name-collision", "cname", "!import")},
		"both are new":                     {before: stack{zone}, change: stack{cname, address}, want: blocks("name-collision", "address", "creates too")},
		"a replacement that deletes first": {before: stack{zone, cname}, change: stack{cname.replacedBy("type: A").with("deleteBeforeReplace: true")}},
		"other types share a name":         {before: stack{zone, address}, change: stack{record("text", "TXT")}},
		"weighted CNAMEs share it":         {before: stack{zone, cname.set("setIdentifier: blue")}, change: stack{cname.named("green").set("setIdentifier: green")}},
	}.run(t)
}

func TestAVolumeIsAttachedOnce(t *testing.T) {
	server := declare("aws:ec2/instance:Instance", "server", "ami: ami-1")
	data := declare("aws:ebs/volume:Volume", "data", "size: 10")
	mount := declare("aws:ec2/volumeAttachment:VolumeAttachment", "mount", "volumeId: $data, instanceId: $server, deviceName: /dev/sdf")
	newServer := stack{server.replacedBy("ami: ami-2"), mount.with("replaced: true")}
	outsideVolume := mount.set("volumeId: vol-1")
	all := scenarios{
		"it follows a replaced instance": {
			before: stack{server, data, mount}, change: newServer, want: blocks("name-collision", "mount", "VolumeInUse", "deleteBeforeReplace: true"),
		},
		"it is detached first": {before: stack{server, data, mount}, change: stack{newServer[0], newServer[1].with("deleteBeforeReplace: true")}},
		"it has Multi-Attach":  {before: stack{server, data.set("multiAttachEnabled: true"), mount}, change: newServer},
		"it may have": {
			before: stack{server, outsideVolume}, change: stack{newServer[0], outsideVolume.with("replaced: true")},
			want: warns("name-collision", "mount", "Multi-Attach"),
		},
		"a rename detaches it": {before: stack{server, data, mount}, change: renamed(mount), want: blocks("silent-delete", "second", "aliases")},
	}
	for name, s := range all {
		s.command, s.offline = preview, true
		all[name] = s
	}
	all.run(t)
}
