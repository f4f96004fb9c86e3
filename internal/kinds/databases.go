package kinds

import (
	"regexp"
	"slices"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

const protectedDatabase = "InvalidParameterCombination"

var dbInstance = &model.Kind{
	Noun:        "RDS instance",
	Refusal:     model.Protected,
	HeldBy:      "Deletion protection; a final snapshot with no name, or a taken one",
	ErrorCode:   protectedDatabase,
	IDPattern:   regexp.MustCompile(`^arn:aws[\w-]*:rds:[\w-]+:\d{12}:db:([\w-]+)$`),
	KnownByName: true,
	Data:        "its data",
}

var dbCluster = &model.Kind{
	Noun:        "RDS cluster",
	Refusal:     model.Protected,
	HeldBy:      "Deletion protection; a final snapshot with no name, or a taken one; Aurora instances",
	ErrorCode:   "InvalidDBClusterStateFault",
	IDPattern:   regexp.MustCompile(`^arn:aws[\w-]*:rds:[\w-]+:\d{12}:cluster:([\w-]+)$`),
	KnownByName: true, ContainsHolders: true,
	Data: "its data",
}

var databaseTypes = []*model.Type{
	{
		Tokens: []string{"aws:rds/instance:Instance"}, DeleteTakes: databaseDeleteTime,
		Traits: dbInstanceTraits,
		Delete: databaseProviderDelete(dbInstance, "identifier", "DBSnapshotAlreadyExists"),
		References: []model.Reference{
			holds(securityGroup, awsterms.DBInstance, "vpcSecurityGroupIds"),
			holds(dbSubnetGroup, awsterms.DBInstance, "dbSubnetGroupName"),
			holds(dbParameterGroup, awsterms.DBInstance, "parameterGroupName"),
			{To: optionGroup, As: awsterms.DBInstance, Properties: []string{"optionGroupName"}, LeftBehind: leavesSnapshots},
		},
	},
	{
		Tokens: []string{"aws:rds/cluster:Cluster"}, DeleteTakes: databaseDeleteTime,
		Traits: dbClusterTraits,
		Delete: databaseProviderDelete(dbCluster, "clusterIdentifier", "DBClusterSnapshotAlreadyExistsFault"),
		References: []model.Reference{
			holds(securityGroup, awsterms.DBCluster, "vpcSecurityGroupIds"),
			holds(dbSubnetGroup, awsterms.DBCluster, "dbSubnetGroupName"),
			holds(dbClusterParameterGroup, awsterms.DBCluster, "dbClusterParameterGroupName"),
		},
	},
	{
		Tokens: []string{"aws:rds/clusterInstance:ClusterInstance"}, Untraceable: true, DeleteTakes: databaseDeleteTime,
		References: []model.Reference{
			holds(dbParameterGroup, awsterms.DBInstance, "dbParameterGroupName"),
			holds(dbCluster, awsterms.DBInstance, "clusterIdentifier"),
		},
	},
	{
		Tokens:   []string{"aws:rds/proxy:Proxy", "aws:rds/proxyEndpoint:ProxyEndpoint"},
		Controls: controlsOwn(awsterms.VPCEndpoint, awsterms.Interface),
	},
}

var dbInstanceTraits = &plan.Traits{Named: true, Replacing: slices.Concat(
	replacing("kmsKeyId", "availabilityZone", "dbName", "username"), emptyByDefault("storageEncrypted"),
	properties{unlessRemoved("snapshotIdentifier"), {Name: "engine", FoldCase: true}, renamedInPlace("identifier")},
	replacing("timezone", "characterSetName", "ncharCharacterSetName", "backupTarget"),
	emptyByDefault("customIamInstanceProfile"),
	properties{evenWhenUnknown(optionalObject("restoreToPointInTime")), databaseImport, region},
)}

var dbClusterTraits = &plan.Traits{Replacing: slices.Concat(
	replacing(
		"clusterIdentifier", "clusterIdentifierPrefix", "dbSubnetGroupName", "engine", "kmsKeyId", "databaseName",
		"masterUsername", "storageEncrypted", "dbSystemId", "clusterScalabilityType",
	),
	emptyByDefault("sourceRegion"),
	properties{
		clusterZones, unlessRemoved("snapshotIdentifier"),
		{Name: "engineMode", Default: "provisioned", Ignored: clearsProvisionedMode},
		{Name: "storageType", OnlyWhenKnown: true, Ignored: isAurora},
		evenWhenUnknown(optionalObject("restoreToPointInTime", emptyByDefault(
			"sourceClusterIdentifier", "sourceClusterResourceId", "restoreToTime", "restoreType", "useLatestRestorableTime",
		))),
		databaseImport, region,
	},
)}

var clusterZones = plan.Property{Name: "availabilityZones", OnlyWhenKnown: true}

var databaseImport = optionalObject(
	"s3Import", emptyByDefault("bucketName", "bucketPrefix", "ingestionRole", "sourceEngine", "sourceEngineVersion"),
)

// clearsProvisionedMode reports whether `engineMode` goes from "provisioned" to "", which the provider takes for the same.
func clearsProvisionedMode(old *plan.Record, inputs props.Value) bool {
	return old.Property("engineMode").Text() == "provisioned" && isEmpty(inputs.Get("engineMode"))
}

func isAurora(_ *plan.Record, inputs props.Value) bool {
	return strings.HasPrefix(inputs.Get("engine").Text(), "aurora")
}

// databaseProviderDelete declares the delete of an RDS instance or cluster. Three settings can refuse it: deletion
// protection, a final snapshot whose name is taken, and a final snapshot that has no name.
func databaseProviderDelete(kind *model.Kind, name, snapshotExists string) *model.ProviderDelete {
	protection := protectedBy("deletionProtection", protectedDatabase)
	protection.ProviderTurnsOff = func(old *plan.Record) bool {
		return old.Property("applyImmediately").True() || old.Property("applyImmediately").Sealed()
	}
	snapshotInputs := []string{"finalSnapshotIdentifier", "skipFinalSnapshot"}
	return &model.ProviderDelete{
		Kind: kind, NameProperty: name, NameIsOrdinary: true,
		Locks: []*model.Lock{
			protection,
			{HolderType: awsterms.FinalSnapshot, Properties: snapshotInputs, Error: snapshotExists},
			{
				HolderType: awsterms.FinalSnapshot, Properties: snapshotInputs, Error: `"final_snapshot_identifier is required"`,
				ByProvider: true, InState: lacksSnapshotName, State: "without a name",
			},
		},
		Snapshot: &model.Snapshot{
			Name: finalSnapshot, Skip: "`skipFinalSnapshot: true`",
			Take:     "an unused `finalSnapshotIdentifier` with `skipFinalSnapshot: false`",
			Possible: func(old *plan.Record) bool { return old.Property("replicateSourceDb").Text() == "" },
		},
	}
}

// finalSnapshot returns the name of the snapshot that the delete is known to take, or "".
func finalSnapshot(old *plan.Record) string {
	if skip := old.Property("skipFinalSnapshot"); skip.True() || skip.Sealed() {
		return ""
	}
	return old.Property("finalSnapshotIdentifier").Text()
}

func lacksSnapshotName(old *plan.Record) plan.Answer {
	skip, name := old.Property("skipFinalSnapshot"), old.Property("finalSnapshotIdentifier")
	switch {
	case skip.True(), name.Text() != "", name.Sealed():
		return plan.No
	case skip.Sealed():
		return plan.Maybe
	}
	return plan.Yes
}

// leavesSnapshots reports whether a deleted database leaves snapshots, which go on holding its option group.
func leavesSnapshots(old *plan.Record, holder awsdeps.Holder) (plan.Answer, string) {
	switch {
	case holder.Type == awsterms.DBInstance && finalSnapshot(old) != "":
		return plan.Yes, "leaves a final snapshot, which will use it too"
	case holder.Type == awsterms.DBSnapshot && old.Property("deleteAutomatedBackups").Text() == "false":
		return plan.Maybe, "keeps its automated backups"
	}
	return plan.No, ""
}
