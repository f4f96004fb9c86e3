package kinds

import (
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
)

var docDBTypes = []*model.Type{
	serviceWithInterfaces("aws:docdb/cluster:Cluster", awsterms.DBCluster, "vpcSecurityGroupIds", regionalTraits(
		replacing(
			"clusterIdentifier", "clusterIdentifierPrefix", "dbSubnetGroupName", "kmsKeyId",
			"masterUsername",
		),
		emptyByDefault("storageEncrypted"),
		properties{
			clusterZones,
			{Name: "engine", Default: "docdb"}, {Name: "port", Default: "27017"}, unlessRemoved("snapshotIdentifier"),
			evenWhenUnknown(optionalObject("restoreToPointInTime",
				emptyByDefault("sourceClusterIdentifier", "restoreToTime", "restoreType", "useLatestRestorableTime"))),
			evenWhenUnknown(replacingIf("serverlessV2ScalingConfiguration", isRemoved)),
		},
	)),
}
