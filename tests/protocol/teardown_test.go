package protocol

import (
	"testing"

	"replaceguard/tests/fakeaws"
)

const (
	bucketType, objectType = "aws:s3/bucket:Bucket", "aws:s3/bucketObjectv2:BucketObjectv2"
	policyType, roleType   = "aws:iam/policy:Policy", "aws:iam/role:Role"
	ruleType, targetType   = "aws:cloudwatch/eventRule:EventRule", "aws:cloudwatch/eventTarget:EventTarget"
	tableType              = "aws:dynamodb/table:Table"
	stateOnly              = "not-checked: {liveChecks: false}"
)

var (
	files  = declare(bucketType, "files", "bucket: files")
	upload = declare(objectType, "upload", "bucket: $files, key: a.txt")
	role   = declare(roleType, "role", "name: app")
	read   = declare(policyType, "read", "name: read")
)

func TestContents(t *testing.T) {
	versioned := files.set("versioned: true")
	images := declare("aws:ecr/repository:Repository", "images", "name: images")
	pushed := stack{declare(pushedImage, "v1", "repository: $images")}
	dependent := func(r resource) scenario {
		return scenario{before: stack{files, r}, outside: stack{upload}, change: gone(files, r)}
	}
	script, build := dependent(declare("command:local:Command", "sync", "to: $files")), dependent(declare("aws:codebuild/project:Project", "build", "cache: $files"))
	script.want, build.want = warns("delete-blocked", "files", `may be controlled by "sync"`), blocks("delete-blocked", "files", "a.txt")
	image := declare("docker-build:index:Image", "app", "tags: [$images]")
	secret := upload.set("key: !secret hush.txt")
	scenarios{
		"forceDestroy needs no call": {before: stack{files.set("forceDestroy: true")}, outside: stack{upload}, change: gone(files), offline: true},
		"a secret forceDestroy": {
			before: stack{files.set("forceDestroy: !secret true")}, outside: stack{upload}, change: gone(files), want: warns("delete-blocked", "files", "may be removed"),
		},
		"the older token":         {before: stack{files.typed("aws:s3/bucketV2:BucketV2")}, outside: stack{upload}, change: gone(files), want: blocks("delete-blocked", "files")},
		"a script may empty it":   script,
		"an AWS service does not": build,
		"a builder may take its image back": {
			before: stack{images, image}, outside: pushed, change: gone(images, image), want: warns("delete-blocked", "images", `"app"`),
		},
		"an object whose key is secret": {before: stack{files, secret}, change: gone(files, secret), want: warns("delete-blocked", "files", "whose name is a secret")},
		"an object with its version":    {before: stack{versioned, upload.set("versionId: v1")}, change: gone(files, upload)},
		"an object from before the versioning": {
			before: stack{versioned, upload}, change: gone(files, upload), want: warns("delete-blocked", "files", "may leave a marker"),
		},
		"more than a page": {
			before: stack{files}, change: gone(files), want: blocks("delete-blocked", "files", "perhaps more"), pageSize: 1,
			outside: stack{upload, upload.named("second").set("key: b.txt")},
		},
		"a replacement under the same name cannot just be retained": {
			before: stack{files.set("objectLockEnabled: false")}, outside: stack{upload}, change: stack{files.replacedBy("objectLockEnabled: true")},
			want: blocks("delete-blocked", "files", "delete it; and give it another `bucket`"),
		},
		"a rename under the same name needs its alias": {
			before: stack{files}, outside: stack{upload}, change: stack{files.removed(), files.named("assets")}, want: blocks("name-collision", "assets", "aliases", "!Or "),
		},
		"an update stops before it creates the new one": {
			mode: updating, command: "up --skip-preview", before: stack{files}, outside: stack{upload},
			change: stack{files.replacedBy("bucket: next").with("deleteBeforeReplace: false")}, want: blocks("delete-blocked", "files"),
		},
		"unless it may skip the delete": {
			mode: updating, command: "up --skip-preview --exclude x", before: stack{files}, outside: stack{upload},
			change: stack{files.replacedBy("bucket: next").with("deleteBeforeReplace: false")}, want: warns("delete-blocked", "files", "may skip the delete"),
		},
	}.apartFromData().run(t)
}

func TestProtection(t *testing.T) {
	guarded, lifted := database("deletionProtection: true"), database("applyImmediately: true")
	byHand := stack{declare(protection, "by-hand", "of: $orders")}
	unnamed := database("skipFinalSnapshot: null")
	subnets := declare("aws:rds/subnetGroup:SubnetGroup", "subnets", "name: subnets")
	cluster := declare("aws:rds/cluster:Cluster", "stock", "clusterIdentifier: stock, engine: a")
	scenarios{
		"only the state shows it": {
			before: stack{guarded}, change: gone(guarded), config: stateOnly, want: and(warns("delete-blocked", "orders", "did not confirm"), unchecked("what protects")),
		},
		"a snapshot with no name needs no AWS": {
			before: stack{unnamed}, change: gone(unnamed), config: stateOnly, want: and(blocks("delete-blocked", "orders", "final_snapshot_identifier"), unchecked()),
		},
		"the provider lifts it":    {command: "preview", before: stack{lifted}, outside: byHand, change: gone(lifted)},
		"but not after a refresh":  {command: "preview --refresh", before: stack{lifted}, outside: byHand, change: gone(lifted), want: blocks("delete-blocked", "orders", "off in AWS")},
		"and perhaps, when unread": {before: stack{lifted}, outside: byHand, change: gone(lifted), want: warns("delete-blocked", "orders", "may turn it off")},
		"a replica gets no snapshot": {
			before: stack{unnamed.set("replicateSourceDb: main")}, change: gone(unnamed), want: blocks("delete-blocked", "orders", "`skipFinalSnapshot: true`", "!an unused"),
		},
		"a retained one would hold its subnet group": {
			before: stack{subnets, guarded.set("dbSubnetGroupName: $subnets")}, change: gone(subnets, guarded), want: blocks("delete-blocked", "orders", "!retainOnDelete"),
		},
		"a new identifier is no replacement": {mode: updating, command: "up --skip-preview", before: stack{guarded}, change: stack{guarded.set("identifier: next")}, offline: true},
		"a cluster's successor needs another identifier": {
			before: stack{cluster}, change: stack{cluster.replacedBy("engine: b")}, want: blocks("name-collision", "stock", "final snapshot", "give it another `clusterIdentifier`"),
		},
		"an automated snapshot cannot be deleted by hand": {
			before: stack{declare("aws:rds/optionGroup:OptionGroup", "audit", "name: audit"), database("")}, change: gone(declare("aws:rds/optionGroup:OptionGroup", "audit", "")),
			aws: func(c *cloud) {
				c.home.Snapshots = []fakeaws.Snapshot{{Name: "nightly", OptionGroup: "audit", Database: "orders"}}
			},
			want: blocks("delete-blocked", "audit", "retainOnDelete", "!by hand"),
		},
	}.apartFromData().run(t)
}

func TestWhatIsHeldByName(t *testing.T) {
	attachment := declare("aws:iam/rolePolicyAttachment:RolePolicyAttachment", "attachment", "role: $role, policyArn: $read")
	inWest := attachment.with("provider: other")
	partner := provider("other", "region: us-east-1, secretKey: hush, accessKey: "+partnerKey)
	// Like a real attachment, this has no ARN to tell its account by.
	theirs := attachment.named("theirs").set("role: app, policyArn: =read").with(`provider: other, world: partner, outputs: {arn: ""}`)
	nightly := declare(ruleType, "nightly", "name: nightly")
	onOtherBus := declare(targetType, "target", "rule: nightly, eventBusName: orders, targetId: report")
	scenarios{
		"IAM has no region": {before: stack{provider("other", "region: "+west), role, read, inWest}, change: gone(role, read, inWest)},
		"an attachment to the same name in another account": {before: stack{partner, role, read, theirs, attachment}, change: gone(role, attachment)},
		"nor does the state alone make it block": {
			command: "preview", before: stack{partner, role, read, theirs}, change: gone(role), config: stateOnly, want: and(warns("delete-blocked", "role", "namesake"), unchecked()),
		},
		"a role's recorded policies are all detached": {
			before: stack{read, role.set("managedPolicyArns: [$read]")}, outside: stack{attachment.set("policyArn: other")}, change: gone(role),
		},
		"flags that may refresh": {before: stack{role, read}, outside: stack{attachment}, change: gone(role), want: warns("delete-blocked", "role", "may be removed")},
		"a list leaves what was attached by hand": {
			command: "preview", before: stack{read, role.set("managedPolicyArns: [a]")}, outside: stack{attachment},
			change: stack{read.removed(), role.set("managedPolicyArns: [b]")}, want: blocks("delete-blocked", "read", "outside Pulumi"),
		},
		"a rule of that name on another bus": {before: stack{nightly, onOtherBus}, change: gone(nightly), config: stateOnly, want: unchecked()},
	}.run(t)
}

func TestAGatewayAndALoadBalancerThatAControllerMade(t *testing.T) {
	gateway := declare("aws:ec2/internetGateway:InternetGateway", "gateway", "vpcId: vpc-1")
	ingress := declare("kubernetes:core/v1:Service", "ingress", "")
	public := func(c *cloud) {
		c.home.AddInterface(fakeaws.Interface{VPC: "vpc-1", Address: "eipalloc-1", Description: "ELB net/k8s/1", Requester: "amazon-elb"})
	}
	scenarios{
		"it leaves too": {before: stack{gateway, ingress}, change: gone(gateway, ingress), aws: public, want: warns("delete-blocked", "gateway", `"ingress"`)},
		"it stays":      {before: stack{gateway, ingress}, change: gone(gateway), aws: public, want: blocks("delete-blocked", "gateway", "load balancer k8s")},
	}.run(t)
}
