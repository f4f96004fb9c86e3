package protocol

import (
	"testing"

	"replaceguard/tests/fakeaws"
)

var (
	appLogs  = declare("aws:cloudwatch/logGroup:LogGroup", "logs", "name: /app/api")
	jobs     = declare("aws:sqs/queue:Queue", "jobs", "name: jobs")
	appRole  = declare("aws:iam/role:Role", "role", "name: App")
	appToken = declare("aws:secretsmanager/secret:Secret", "token", "name: app/token")
	blockAll = declare("aws:s3/bucketPublicAccessBlock:BucketPublicAccessBlock", "block", "bucket: files, blockPublicAcls: true")
)

func renamed(r resource) stack { return stack{r.removed(), r.named("second")} }

func TestARenameMeetsItsFormerSelf(t *testing.T) {
	partner := provider("partner", "region: us-east-1, assumeRoles: [{roleArn: 'arn:aws:iam::"+partnerAccount+":role/deploy'}]")
	profiled := provider("other", "region: us-east-1, profile: other")
	westward := provider("west", "region: "+west)
	scenarios{
		"a create that fails": {
			before: stack{appLogs}, change: renamed(appLogs), offline: true,
			want: blocks("name-collision", "second", "ResourceAlreadyExistsException", "::logs\"]", "another `name`"),
		},
		"a create that succeeds": {
			before: stack{jobs}, change: renamed(jobs), offline: true,
			want: blocks("silent-delete", "second", "::jobs\"]", "retainOnDelete"),
		},
		"other settings make that create fail": {
			before: stack{jobs}, change: stack{jobs.removed(), jobs.named("second").set("delaySeconds: 5")},
			want: blocks("name-collision", "second", "QueueAlreadyExists"),
		},
		"a retained one is not lost":         {before: stack{jobs.with("retainOnDelete: true")}, change: renamed(jobs)},
		"a retained one is still in the way": {before: stack{appLogs.with("retainOnDelete: true")}, change: renamed(appLogs), want: blocks("name-collision", "second")},
		"an alias":                           {before: stack{jobs}, change: stack{jobs.removed(), jobs.named("second").with("alias: jobs")}, offline: true},
		"another region":                     {before: stack{jobs}, change: stack{jobs.removed(), jobs.named("second").set("region: " + west)}},
		"another region by its provider":     {before: stack{jobs, westward}, change: stack{jobs.removed(), jobs.named("second").with("provider: west")}},
		"another account":                    {before: stack{jobs, partner}, change: stack{jobs.removed(), jobs.named("second").with("provider: partner")}},
		"an account that is not known": {
			before: stack{jobs, profiled}, change: stack{jobs.removed(), jobs.named("second").with("provider: other")},
			want: warns("silent-delete", "second", "different accounts"),
		},
		"IAM has no regions, and ignores case": {
			before: stack{appRole, westward}, change: stack{appRole.removed(), appRole.named("second").set("name: app").with("provider: west")},
			want: blocks("name-collision", "second", "EntityAlreadyExists"),
		},
		"a row that the lab does not confirm": {
			before: stack{declare("aws:eks/addon:Addon", "dns", "clusterName: prod, addonName: coredns")},
			change: renamed(declare("aws:eks/addon:Addon", "dns", "clusterName: prod, addonName: coredns")),
			want:   warns("name-collision", "second", "only from documentation"),
		},
		"a delete that is refused loses nothing": {
			before: stack{generated}, outside: stack{shop}, change: stack{generated.removed(), generated.named("front").with("import: web")},
			want: blocks("delete-blocked", "web", "aliases", "!first take"),
		},
		"a skipped unique key": {before: stack{jobs}, change: renamed(jobs), config: "silent-delete: {skipKinds: [queue]}"},
	}.apartFromData().run(t)
}

func TestAReplacementKeepsItsUniqueKey(t *testing.T) {
	scenarios{
		"a fixed name deletes first": {before: stack{jobs}, change: stack{jobs.replacedBy("fifoQueue: true")}, offline: true},
		"a type with no name creates first": {
			before: stack{blockAll}, change: stack{blockAll.replacedBy("expectedBucketOwner: '1'")}, command: "pulumi preview",
			want: blocks("silent-delete", "block", "deleteBeforeReplace: true"),
		},
		"unless it is told not to": {before: stack{blockAll}, change: stack{blockAll.replacedBy("expectedBucketOwner: '1'").with("deleteBeforeReplace: true")}},
		"a refresh can explain it": {
			before: stack{blockAll}, change: stack{blockAll.with("replaced: true")}, refresh: true, command: "pulumi preview --refresh",
		},
		"a secret keeps its name after its delete": {
			before: stack{appToken}, change: stack{appToken.replacedBy("type: other")}, command: "pulumi preview",
			want: blocks("name-collision", "token", "recovery window", "!deleteBeforeReplace"),
		},
		"but not without a recovery window": {before: stack{appToken.set("recoveryWindowInDays: 0")}, change: stack{appToken.replacedBy("type: other")}},
	}.apartFromData().run(t)
}

func TestOneObjectIsDeclaredTwice(t *testing.T) {
	scenarios{
		"both are new":         {change: stack{appLogs, appLogs.named("second")}, want: blocks("name-collision", "second", `as "logs" does`)},
		"one exists":           {before: stack{appLogs}, change: stack{appLogs.named("second")}, offline: true, want: blocks("name-collision", "second", `"logs" still has`)},
		"AWS does not mind":    {before: stack{jobs}, change: stack{jobs.named("second")}, offline: true},
		"until one is removed": {before: stack{blockAll, blockAll.named("second")}, change: stack{blockAll.removed()}, want: blocks("silent-delete", "second", "retainOnDelete", "!aliases")},
	}.run(t)
}

func TestSomethingOutsideHasTheName(t *testing.T) {
	taken := func(c *cloud) {
		c.home.LogGroups = []string{"/app/api/v2", "/app/api", "/hush"}
		c.home.AddEntity("Role", "aardvark")
		c.home.AddEntity("Role", "app")
		c.home.AddSecret("app/token", true)
		c.home.AddBucket("theirs").Region = west
	}
	denied := func(action string) []fakeaws.Fault { return []fakeaws.Fault{{Action: action, Code: "AccessDenied"}} }
	bucket := declare("aws:s3/bucket:Bucket", "files", "bucket: theirs")
	zone := declare("aws:route53/zone:Zone", "zone", "name: example.com")
	record := declare("aws:route53/record:Record", "www", "zoneId: $zone, name: www.example.com, type: A")
	scenarios{
		"import comes first":               {aws: taken, change: stack{appLogs}, want: blocks("name-collision", "logs", `Fix: adopt the one that exists: add import: "/app/api"`)},
		"a longer name is another":         {aws: taken, change: stack{appLogs.set("name: /app")}},
		"on a later page":                  {aws: taken, pageSize: 1, change: stack{appRole}, want: blocks("name-collision", "role", `import: "app"`)},
		"a deleted secret":                 {aws: taken, change: stack{appToken}, want: blocks("name-collision", "token", "recovery window", "restore", "InvalidRequestException")},
		"a bucket in another region":       {aws: taken, change: stack{bucket}, want: blocks("name-collision", "files", "is taken", "!import")},
		"a bucket that S3 says nothing of": {change: stack{bucket}, faults: denied("s3:GetBucketVersioning"), want: warns("name-collision", "files", "may be taken", "allow that action", "may fail")},
		"a record by its relative name, past the first page": {
			before: stack{zone}, outside: stack{record}, pageSize: 2, change: stack{record.named("second").set("name: WWW")},
			want: blocks("name-collision", "second", `_www_A"`),
		},
		"a record that may overwrite": {before: stack{zone}, outside: stack{record}, change: stack{record.named("second").set("allowOverwrite: true")}, offline: true},
		"the released IAM policy only warns": {
			aws: taken, change: stack{appLogs}, faults: denied("logs:DescribeLogGroups"), config: "not-checked: {enforcementLevel: mandatory}",
			want: unchecked("logs:DescribeLogGroups was denied"),
		},
		"a proxy's page is no answer": {
			change: stack{appToken}, faults: []fakeaws.Fault{{Action: "secretsmanager:DescribeSecret", Body: "<html>Log in</html>"}}, want: unchecked(`"token"`),
		},
		"an update cannot tell an import": {mode: updating, command: "pulumi up --skip-preview", aws: taken, change: stack{appLogs}, offline: true},
	}.run(t)
}

func TestAMoveIsToldOnce(t *testing.T) {
	tier := declare(componentType, "app", "")
	moved := stack{tier, appLogs.removed(), jobs.removed(), appLogs.named("app-logs").with("parent: app"), jobs.named("app-jobs").with("parent: app")}
	scenarios{
		"with every alias": {
			before: stack{appLogs, jobs}, change: moved,
			want: blocks("name-collision", "app-logs", `2 resources have moved under "app"`, "::logs\"]", "::jobs\"]", "list each", "!renamed"),
		},
		"ignore takes one out": {
			before: stack{appLogs, jobs}, change: moved, config: "name-collision: {ignore: ['" + string(moved[3].urn()) + "']}",
			want: and(warns("name-collision", "app-logs", "only a warning"), blocks("silent-delete", "app-jobs")),
		},
	}.run(t)
}

func TestASilentDeleteInAnUpdateWithNoPreview(t *testing.T) {
	const command = "pulumi up --skip-preview"
	scenarios{
		"warns": {mode: updating, command: command, before: stack{jobs}, change: renamed(jobs), want: and(
			warns("silent-delete", "second", "may then remove"), warns("silent-delete", "second", "This update has deleted", "up --refresh"),
		)},
		"stops if asked to": {
			mode: updating, command: command, before: stack{jobs}, change: renamed(jobs), config: "silent-delete: {stopUnpreviewed: true}",
			want: blocks("silent-delete", "second", "has stopped it"),
		},
		"not under --target": {
			mode: updating, command: command + " --target x", before: stack{jobs}, change: renamed(jobs), config: "silent-delete: {stopUnpreviewed: true}",
			want: and(warns("silent-delete", "second"), warns("silent-delete", "second", "may have deleted")),
		},
		"a forced replacement": {
			mode: updating, command: command + " --replace " + string(jobs.urn()), before: stack{jobs},
			want: and(warns("silent-delete", "jobs"), warns("silent-delete", "jobs", "has deleted")),
		},
		"nothing is lost if the old one registers later": {
			mode: updating, command: command, before: stack{jobs}, change: stack{jobs.with("dependsOn: [second]"), jobs.named("second")},
			want: warns("silent-delete", "second", "!has deleted"),
		},
		"but a generated name is new each time": {mode: updating, command: command + " --replace " + string(worker.urn()), before: stack{generated, worker}},
		"not after a preview":                   {mode: updating, command: "pulumi up", before: stack{jobs}, change: renamed(jobs), config: "silent-delete: {stopUnpreviewed: true}"},
	}.apartFromData().run(t)
}
