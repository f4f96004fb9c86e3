package kinds

import (
	"replaceguard/internal/model"
	"replaceguard/plan"
)

const dumpAndLoad = "dump its data and load that into the new one"

var storedInDatabases = []*model.DataStore{
	{
		Tokens: awsToken("rds/instance:Instance"), Noun: dbInstance.Noun, Name: "identifier",
		Contents: "all its databases", Size: sizeIn("allocatedStorage", "GB allocated"), AlsoLoses: automatedBackups,
		NewOne: "The new database starts empty.", Inventory: "RDS instances",
		IsReplica:  has("replicateSourceDb"),
		Protection: "deletionProtection", ProviderRefuses: finalSnapshotLacksName,
		Copies: []model.Copy{finalDatabaseSnapshot, retainedBackups},
		Edits:  []model.EditCheck{backupRetention(0).lowered}, KeepWhenDropped: []string{"backupRetentionPeriod"},
		MustAgree: []string{
			"engine", "engineVersion", "licenseModel", "parameterGroupName", "optionGroupName", "port",
		},
		StartsFrom: []string{"snapshotIdentifier", "restoreToPointInTime", "s3Import", "replicateSourceDb"},
		Restore: &model.Restore{
			Input: "snapshotIdentifier", CanChange: []string{"availabilityZone"},
			Encrypted: "storageEncrypted", Key: "kmsKeyId", EncryptsByCopy: true,
		},
		CopyStep: dumpAndLoad,
	},
	{
		Tokens: awsToken("rds/cluster:Cluster"), Noun: dbCluster.Noun, Name: "clusterIdentifier",
		Contents: "all its databases", AlsoLoses: automatedBackups,
		NewOne: "The new database starts empty.", Inventory: "RDS clusters",
		IsReplica:  has("replicationSourceIdentifier"),
		Protection: "deletionProtection", ProviderRefuses: finalSnapshotLacksName,
		Copies: []model.Copy{finalDatabaseSnapshot, retainedBackups},
		Edits:  []model.EditCheck{backupRetention(1).lowered}, KeepWhenDropped: []string{"backupRetentionPeriod"},
		MustAgree:  []string{"engine", "engineMode", "engineVersion", "dbClusterParameterGroupName", "port"},
		StartsFrom: []string{"snapshotIdentifier", "restoreToPointInTime", "s3Import", "replicationSourceIdentifier"},
		Restore: &model.Restore{
			Input:     "snapshotIdentifier",
			CanChange: []string{"clusterIdentifier", "clusterIdentifierPrefix", "dbSubnetGroupName", "availabilityZones"},
			Encrypted: "storageEncrypted", Key: "kmsKeyId",
		},
		CopyStep: dumpAndLoad,
	},
	clusterLikeRDS("docdb/cluster:Cluster", "DocumentDB cluster", "all its collections"),
	clusterLikeRDS("neptune/cluster:Cluster", "Neptune cluster", "its whole graph"),
	{
		Tokens: awsToken("redshift/cluster:Cluster"), Noun: "Redshift cluster", Name: "clusterIdentifier",
		Contents: "all its databases", AlsoLoses: saying("its automated snapshots"), Inventory: "Redshift clusters",
		ProviderRefuses: finalSnapshotLacksName, Copies: []model.Copy{finalDatabaseSnapshot},
		Edits: []model.EditCheck{
			retention{input: "automatedSnapshotRetentionPeriod", fallback: 1, expires: "automated snapshots"}.lowered,
		},
		StartsFrom: []string{"snapshotIdentifier", "snapshotArn"}, CopyStep: dumpAndLoad,
	},
	{
		// AWS can take a final snapshot of a namespace, but the provider never asks for one.
		Tokens: awsToken("redshiftserverless/namespace:Namespace"), Noun: "Redshift namespace", Name: "namespaceName",
		Contents: "all its databases", Inventory: "Redshift namespaces", CopyStep: dumpAndLoad,
	},
	{
		Tokens: awsToken("dynamodb/table:Table"), Noun: table.Noun, Name: "name",
		Contents: "all its items", AlsoLoses: withReplicas("regionName"),
		Inventory: "tables", Item: "item", Items: "items",
		Protection: "deletionProtectionEnabled",
		Copies: []model.Copy{{
			Noun: "backup", Without: "Point-in-time recovery is off.",
			Inputs: []string{"pointInTimeRecovery"}, Enable: "`pointInTimeRecovery: {enabled: true}`",
			IsLeft: func(get model.Properties) plan.Answer {
				return model.IsOn(get("pointInTimeRecovery").Field("enabled"))
			},
			Describe: saying("a system backup for 35 days, since point-in-time recovery is on"),
		}},
		Edits: []model.EditCheck{
			turnedOff("pointInTimeRecovery", "enabled", "true", "turns off its continuous backups, and deletes those that it has"),
			retention{
				input: "pointInTimeRecovery", field: "recoveryPeriodInDays", fallback: 35, expires: "continuous backups",
			}.lowered,
			replicaDropped("regionName"),
		},
		KeepWhenDropped: []string{"pointInTimeRecovery"},
		MustAgree:       []string{"hashKey", "rangeKey", "attributes", "localSecondaryIndexes", "globalSecondaryIndexes"},
		StartsFrom:      []string{"restoreSourceName", "restoreSourceTableArn", "restoreBackupArn", "importTable"},
		CopyStep:        "copy its items to the new one",
	},
	{
		Tokens: awsToken("timestreamwrite/table:Table"), Noun: "Timestream table", Name: "tableName",
		Contents: "all its time series", Inventory: "Timestream tables",
		Holds: awsToken("timestreamwrite/database:Database"),
		Edits: []model.EditCheck{retention{
			input: "retentionProperties", field: "magneticStoreRetentionPeriodInDays", fallback: 73000, expires: "records",
		}.lowered},
		KeepWhenDropped: []string{"retentionProperties"},
		CopyStep:        "export its records and load them into the new one",
	},
	{
		Tokens: awsToken("opensearch/domain:Domain"), Noun: "OpenSearch domain", Name: "domainName",
		Contents: "all its indexes", AlsoLoses: saying("its automated snapshots"),
		CopyStep: "copy its indexes to the new one",
	},
}

// clusterLikeRDS declares a cluster of a service that shares RDS's API and snapshots.
func clusterLikeRDS(token, noun, contents string) *model.DataStore {
	return &model.DataStore{
		Tokens: awsToken(token), Noun: noun, Name: "clusterIdentifier",
		Contents: contents, AlsoLoses: saying("its automated backups"), Inventory: "RDS clusters",
		IsReplica:  has("replicationSourceIdentifier"),
		Protection: "deletionProtection", ProviderRefuses: finalSnapshotLacksName,
		Copies:     []model.Copy{finalDatabaseSnapshot},
		Edits:      []model.EditCheck{backupRetention(1).lowered},
		StartsFrom: []string{"snapshotIdentifier", "restoreToPointInTime"}, CopyStep: dumpAndLoad,
	}
}

func backupRetention(fallback int) retention {
	return retention{input: "backupRetentionPeriod", fallback: fallback, expires: "automated backups"}
}

var finalDatabaseSnapshot = model.Copy{
	Noun: "final snapshot", Inputs: []string{"skipFinalSnapshot", "finalSnapshotIdentifier"},
	Enable: "an unused `finalSnapshotIdentifier` with `skipFinalSnapshot: false`",
	Lasts:  true, NamedBy: "finalSnapshotIdentifier", SkippedBy: "skipFinalSnapshot", Impossible: has("replicateSourceDb"),
	IsLeft: func(get model.Properties) plan.Answer {
		return min(isOff(get("skipFinalSnapshot"), false), isSet(get("finalSnapshotIdentifier")))
	},
	Describe: func(get model.Properties) string { return "final snapshot " + get("finalSnapshotIdentifier").Display() },
}

func finalSnapshotLacksName(get model.Properties) bool {
	return isOff(get("skipFinalSnapshot"), false) == plan.Yes && isSet(get("finalSnapshotIdentifier")) == plan.No
}

var retainedBackups = model.Copy{
	Noun: "retained automated backup", Inputs: []string{"deleteAutomatedBackups"},
	IsLeft:   retainsBackups,
	Describe: saying("its automated backups, until their retention period ends"),
}

func retainsBackups(get model.Properties) plan.Answer {
	return min(isOff(get("deleteAutomatedBackups"), true), isPositive(get("backupRetentionPeriod"), 0))
}

func automatedBackups(get model.Properties) string {
	if isPositive(get("backupRetentionPeriod"), 1) == plan.No || retainsBackups(get) != plan.No {
		return ""
	}
	return "its automated backups"
}

var snapshotRetention = retention{input: "snapshotRetentionLimit", expires: "automatic snapshots"}

// takesSnapshots is how the owner of a cache shows that it has more than what can be computed again.
var takesSnapshots = &model.Signs{
	InState:     keepsBackups("snapshotRetentionLimit"),
	Description: "`snapshotRetentionLimit` is above 0",
}

var storedInCaches = []*model.DataStore{
	{
		// MemoryDB is a primary database, although it speaks the protocol of a cache.
		Tokens: awsToken("memorydb/cluster:Cluster"), Noun: "MemoryDB cluster", Name: "name",
		Contents: "all its keys", Inventory: "MemoryDB clusters",
		Copies: []model.Copy{snapshotIfNamed("finalSnapshotName")},
		Edits:  []model.EditCheck{snapshotRetention.lowered}, KeepWhenDropped: []string{"snapshotRetentionLimit"},
		StartsFrom: []string{"snapshotName", "snapshotArns"},
	},
	{
		Tokens: awsToken("elasticache/replicationGroup:ReplicationGroup"), Noun: "cache replication group",
		Name: "replicationGroupId", Contents: "all its keys", Inventory: "cache replication groups",
		Matters:    takesSnapshots,
		Copies:     []model.Copy{snapshotIfNamed("finalSnapshotIdentifier")},
		Edits:      []model.EditCheck{snapshotRetention.lowered},
		MustAgree:  []string{"engine", "engineVersion", "parameterGroupName", "transitEncryptionEnabled", "authToken"},
		StartsFrom: []string{"snapshotName", "snapshotArns", "globalReplicationGroupId"},
	},
	{
		Tokens: awsToken("elasticache/cluster:Cluster"), Noun: "cache cluster", Name: "clusterId",
		Contents: "all its keys", Inventory: "cache clusters",
		Matters: takesSnapshots, LosesNothing: has("replicationGroupId"),
		Copies:     []model.Copy{snapshotIfNamed("finalSnapshotIdentifier")},
		Edits:      []model.EditCheck{snapshotRetention.lowered},
		MustAgree:  []string{"engine", "engineVersion", "parameterGroupName", "port", "numCacheNodes"},
		StartsFrom: []string{"snapshotName", "snapshotArns"},
	},
}
