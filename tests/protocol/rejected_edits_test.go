package protocol

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/tests/fakeaws"
)

const updateRejected = "update-rejected"

var (
	postgres = database("engine: postgres, engineVersion: '15.5', allocatedStorage: 50").with("outputs: {engineVersionActual: '15.5'}")
	aurora   = declare("aws:rds/cluster:Cluster", "main", "clusterIdentifier: main, engine: aurora-postgresql, engineVersion: '15.5'")
)

// running says how the databases of a scenario are set up in AWS, whatever the state has.
func running(size int, version, parameterGroup string) func(*cloud) {
	return func(c *cloud) {
		for i := range c.home.Databases {
			d := &c.home.Databases[i]
			d.Engine, d.GiB, d.Version, d.ParameterGroup = "postgres", size, version, parameterGroup
		}
		for i := range c.home.DBClusters {
			d := &c.home.DBClusters[i]
			d.Engine, d.Version, d.ParameterGroup = "aurora-postgresql", version, parameterGroup
		}
		c.home.DBParameterGroups = append(c.home.DBParameterGroups, "pg15", "pg16")
		c.home.Families = map[string]string{"pg15": "postgres15", "pg16": "postgres16"}
	}
}

func denying(actions ...string) (faults []fakeaws.Fault) {
	for _, action := range actions {
		faults = append(faults, fakeaws.Fault{Action: action, Code: "AccessDenied"})
	}
	return faults
}

// inBothRuns runs each scenario as a preview, and again as an update with no preview.
func (all scenarios) inBothRuns(t *testing.T) {
	previews, updates := scenarios{}, scenarios{}
	for name, s := range all {
		flags := s.command
		s.command = "pulumi preview " + flags
		previews[name] = s
		s.mode, s.command = updating, noPreview+" "+flags
		updates[name] = s
	}
	t.Run("preview", previews.run)
	t.Run("update", updates.run)
}

func TestStorageOfADatabase(t *testing.T) {
	edit := func(before resource, inputs string, size int, want []violation) scenario {
		return scenario{before: stack{before}, change: stack{before.set(inputs)}, aws: running(size, "15.5", ""), want: want}
	}
	offline := func(s scenario) scenario { s.offline = true; return s }
	refreshed := func(s scenario) scenario { s.refresh, s.command = true, "--refresh"; return s }
	denied := func(s scenario) scenario { s.faults = denying("rds:DescribeDBInstances"); return s }
	autoscaled := postgres.set("maxAllocatedStorage: 200")
	scenarios{
		"shrinks":                edit(postgres, "allocatedStorage: 20", 50, blocks(updateRejected, "orders", "20 GiB; it has 50 GiB", "to 50")),
		"grows by a tenth":       edit(postgres, "allocatedStorage: 55", 50, nil),
		"grows by less":          edit(postgres, "allocatedStorage: 54", 50, blocks(updateRejected, "orders", "at least 55")),
		"grows, but not enough":  edit(autoscaled, "allocatedStorage: 60", 70, blocks(updateRejected, "orders", "60 GiB; it has 70 GiB", "at least 77")),
		"catches up with AWS":    edit(autoscaled, "allocatedStorage: 70", 70, nil),
		"is left to autoscaling": offline(edit(autoscaled, "allocatedStorage: 20", 50, nil)),
		"is left out":            offline(edit(postgres, "allocatedStorage: null", 50, nil)),
		"is ignored":             offline(edit(postgres.with("ignoreChanges: [allocatedStorage], outputs: {allocatedStorage: 70}"), "port: 1", 70, nil)),
		"is not sent":            offline(edit(postgres, "instanceClass: db.t4g.large", 70, nil)),
		"is changed on a copy":   offline(edit(postgres, "allocatedStorage: 20, blueGreenUpdate: {enabled: true}", 50, nil)),
		"is sent with new IOPS":  edit(autoscaled, "iops: 4000", 70, blocks(updateRejected, "orders", "`iops`", "--refresh")),

		"is ignored, but sent with new IOPS": edit(postgres.with("ignoreChanges: [allocatedStorage]"), "iops: 4000", 70,
			blocks(updateRejected, "orders", "--refresh", "!set `allocatedStorage`")),

		"is refreshed before new IOPS":      refreshed(edit(autoscaled, "iops: 4000", 70, nil)),
		"is refreshed under autoscaling":    offline(refreshed(edit(autoscaled.set("engineVersion: null"), "", 70, nil))),
		"has grown by hand, with a refresh": refreshed(edit(postgres, "", 70, blocks(updateRejected, "orders", "50 GiB; it has 70 GiB"))),

		"shrinks, and AWS does not answer": denied(edit(postgres, "allocatedStorage: 20", 50, blocks(updateRejected, "orders"))),
		"grows, and AWS does not answer":   denied(edit(postgres, "allocatedStorage: 60", 50, unchecked("the edits of", "rds:DescribeDBInstances"))),
		"is secret":                        edit(postgres, "allocatedStorage: !secret 23", 50, blocks(updateRejected, "orders", "!23", "!50")),
		"was deleted by hand":              edit(postgres.with("vanished: true"), "allocatedStorage: 20", 50, nil),
	}.inBothRuns(t)
}

func TestEngineVersions(t *testing.T) {
	edit := func(before resource, inputs, version, group string, want []violation) scenario {
		return scenario{before: stack{before}, change: stack{before.set(inputs)}, aws: running(50, version, group), want: want}
	}
	denied := func(s scenario) scenario { s.faults = denying("rds:DescribeDBEngineVersions"); return s }
	const major, usual = "engineVersion: '16.3', allowMajorVersionUpgrade: true", "default.postgres15"
	tuned := postgres.set("parameterGroupName: pg15")
	scenarios{
		"a minor upgrade":           edit(postgres, "engineVersion: '15.7'", "15.5", usual, nil),
		"a downgrade":               edit(postgres, "engineVersion: '14.12'", "15.5", usual, blocks(updateRejected, "orders", "14.12; it runs 15.5")),
		"below an automatic one":    edit(postgres, "engineVersion: '15.6'", "15.7", usual, blocks(updateRejected, "orders", `to "15.7"`)),
		"catching up with AWS":      edit(postgres, "engineVersion: '16.3'", "16.3", usual, nil),
		"only the major version":    edit(postgres, "engineVersion: '15'", "15.7", usual, nil),
		"no such target":            edit(postgres, "engineVersion: '15.6'", "15.5", usual, blocks(updateRejected, "orders", "no such upgrade", `such as "15.7"`)),
		"a version that RDS forgot": edit(postgres, "engineVersion: '15.6'", "15.2", usual, nil),
		"a major one, no flag":      edit(postgres, "engineVersion: '16'", "15.5", usual, blocks(updateRejected, "orders", "`allowMajorVersionUpgrade`", "!group")),
		"a major one":               edit(postgres, major, "15.5", usual, nil),
		"the same custom group":     edit(tuned, major, "15.5", "pg15", blocks(updateRejected, "orders", "group pg15", "family postgres16")),
		"no flag, the same group":   edit(tuned, "engineVersion: '16.3'", "15.5", "pg15", blocks(updateRejected, "orders", "to true; and set `parameterGroupName`")),
		"a group of the old family": edit(postgres, major+", parameterGroupName: pg15", "15.5", usual, blocks(updateRejected, "orders", "family postgres15")),
		"a group of the new family": edit(tuned, major+", parameterGroupName: pg16", "15.5", "pg15", nil),
		"a replica":                 edit(postgres.set("replicateSourceDb: main"), "engineVersion: '16.3'", "15.5", usual, nil),
		"a cluster, no flag":        edit(aurora, "engineVersion: '16.3'", "15.5", "default.aurora-postgresql15", blocks(updateRejected, "main")),
		"a cluster's custom group":  edit(aurora, major, "15.5", "tuned", blocks(updateRejected, "main", "`dbClusterParameterGroupName`")),

		"the targets are denied":          denied(edit(postgres, "engineVersion: '15.6'", "15.5", usual, unchecked("rds:DescribeDBEngineVersions"))),
		"the targets are denied, no flag": denied(edit(postgres, "engineVersion: '16.3'", "15.5", usual, blocks(updateRejected, "orders"))),
	}.inBothRuns(t)
}

func TestAnUpdateDoubtsWhatOnlyItsPreviewCanSee(t *testing.T) {
	shrunk, live := postgres.set("allocatedStorage: 20"), running(50, "15.7", "")
	upgraded := postgres.with("outputs: {engineVersion: '15.7', engineVersionActual: '15.7'}")
	first := declare("aws:sns/topic:Topic", "first", "")
	all := scenarios{
		"an option may replace it": {
			command: noPreview, before: stack{postgres.with("replaceOnChanges: [allocatedStorage]")}, change: stack{shrunk},
			want: warns(updateRejected, "orders", "may replace it instead"),
		},
		"the preview has passed it, and knew every value": {command: "pulumi up", before: stack{postgres}, change: stack{shrunk}},
		"the value may have been unknown to the preview": {
			command: "pulumi up", before: stack{first, postgres}, change: stack{first.set("displayName: x"), shrunk}, want: blocks(updateRejected, "orders"),
		},
		"a secret input may have replaced it": {
			command: "pulumi up", before: stack{first, postgres.set("username: !secret hush")},
			change: stack{first.set("displayName: x"), shrunk.set("username: !secret hush2")},
		},
		"a drifted version, after a preview": {command: "pulumi up", before: stack{first, upgraded}, change: stack{first.set("displayName: x")}, offline: true},
		"a drifted version, with a target":   {command: noPreview + " --target x", before: stack{upgraded}, offline: true},
		"a drifted version, an older provider": {
			command: noPreview, settings: "region: us-east-1, version: 7.20.0", before: stack{upgraded}, want: blocks(updateRejected, "orders"),
		},
		"a drifted version, a newer provider": {
			command: noPreview, settings: "region: us-east-1, version: 7.48.0", before: stack{upgraded}, want: warns(updateRejected, "orders", "may leave"),
		},
	}
	for name, s := range all {
		s.mode, s.aws = updating, live
		all[name] = s
	}
	all.run(t)
}

func TestVolumeSizes(t *testing.T) {
	const id = "vol-0000000000000000e"
	volume := declare("aws:ebs/volume:Volume", "data", "size: 50").with("id: " + id)
	machine := declare("aws:ec2/instance:Instance", "host", "rootBlockDevice: {volumeSize: 50, volumeId: "+id+"}")
	sized := func(size int) func(*cloud) {
		return func(c *cloud) {
			store := c.home.AddStore(fakeaws.Volume, "data")
			store.ID, store.GiB = id, size
		}
	}
	scenarios{
		"shrinks":             {before: stack{volume}, change: stack{volume.set("size: 49")}, aws: sized(50), want: blocks(updateRejected, "data", "49 GiB; it has 50 GiB")},
		"grows a little":      {before: stack{volume}, change: stack{volume.set("size: 51")}, aws: sized(50)},
		"was grown by hand":   {before: stack{volume}, change: stack{volume.set("size: 60")}, aws: sized(80), want: blocks(updateRejected, "data", "at least 80")},
		"changes in some way": {before: stack{volume}, change: stack{volume.set("type: gp3")}, aws: sized(80), offline: true},
		"a root volume shrinks": {
			before: stack{machine}, change: stack{machine.set("rootBlockDevice: {volumeSize: 8}")}, aws: sized(50),
			want: blocks(updateRejected, "host", "`rootBlockDevice.volumeSize`"),
		},
		"a new action is denied": {
			before: stack{volume}, change: stack{volume.set("size: 60")}, aws: sized(80), faults: denying("ec2:DescribeVolumes"),
			config: "not-checked: mandatory", want: unchecked("ec2:DescribeVolumes"),
		},
		"the type is skipped": {
			before: stack{volume}, change: stack{volume.set("size: 49")}, config: "update-rejected: {skipKinds: [EBS volume]}", offline: true,
		},
	}.inBothRuns(t)
}

func TestAttributesOfAUserPool(t *testing.T) {
	const team = "{name: team, attributeDataType: String, mutable: true, stringAttributeConstraints: {maxLength: '20'}}"
	const level = "{name: level, attributeDataType: Number}"
	pool := declare("aws:cognito/userPool:UserPool", "users", "schemas: ["+team+", "+level+"]")
	edit := func(before resource, schemas string, want []violation) scenario {
		return scenario{before: stack{before}, change: stack{before.set("schemas: " + schemas)}, want: want, offline: true}
	}
	scenarios{
		"one is added, in another order": edit(pool, "["+level+", {name: city, attributeDataType: String}, "+team+"]", nil),
		"a default is spelled out":       edit(pool, "["+team+", {name: level, attributeDataType: Number, required: false}]", nil),
		"one is removed":                 edit(pool, "["+team+"]", blocks(updateRejected, "users", `lose the attribute "level"`)),
		"one becomes immutable": edit(pool, "[{name: team, attributeDataType: String}, "+level+"]",
			blocks(updateRejected, "users", "`mutable`", "from true to false")),
		"one gets longer": edit(pool, "[{name: team, attributeDataType: String, mutable: true, stringAttributeConstraints: {maxLength: '40'}}, "+level+"]",
			blocks(updateRejected, "users", "from 20 to 40")),
		"one loses its constraints": edit(pool, "[{name: team, attributeDataType: String, mutable: true}, "+level+"]",
			blocks(updateRejected, "users", "from 20 to none", `stringAttributeConstraints: {maxLength: "20"}`)),
		"one that AWS never recorded is removed": edit(pool.with("outputs: {schemas: ["+team+"]}"), "["+team+"]", nil),
		"the change is ignored":                  edit(pool.with("ignoreChanges: [schemas]"), "["+team+"]", nil),
	}.inBothRuns(t)
}

func TestAttributesThatARefreshChanges(t *testing.T) {
	const bare, email = "{name: team, attributeDataType: String}", "{name: email, attributeDataType: String, mutable: true}"
	pool := declare("aws:cognito/userPool:UserPool", "users", "schemas: ["+bare+"]")
	refreshed := pool.with("outputs: {schemas: [{name: team, attributeDataType: String, stringAttributeConstraints: {}}]}")
	scenarios{
		"an earlier refresh has recorded empty constraints": {
			mode: updating, command: noPreview, before: stack{refreshed}, change: stack{refreshed.set("mfaConfiguration: 'OFF'")},
			want: blocks(updateRejected, "users", "stringAttributeConstraints: {}"),
		},
		"this refresh may find the pool gone": {
			mode: updating, command: noPreview + " --refresh", before: stack{pool}, change: stack{pool.set("schemas: null")},
			want: warns(updateRejected, "users", "gone"),
		},
		"empty constraints, and nothing to send": {mode: updating, command: noPreview, before: stack{refreshed}},
		"this refresh may drop a standard attribute": {
			command: "pulumi preview --refresh", refresh: true, before: stack{pool.set("schemas: [" + bare + ", " + email + "]")}, change: stack{pool},
			want: warns(updateRejected, "users", "standard attribute"),
		},
	}.run(t)
}

func TestAnUpdateListsTheDatabasesOnce(t *testing.T) {
	databases := many(5, postgres.named("db#"), "identifier: db#")
	_, calls := scenario{mode: updating, command: noPreview + " --refresh", before: databases, aws: running(50, "15.5", "")}.run(t)
	assert.Len(t, calls.Of("rds:DescribeDBInstances"), 1)
}
