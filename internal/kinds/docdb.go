package kinds

import (
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
)

var docDBTypes = []*model.Type{
	serviceWithInterfaces("aws:docdb/cluster:Cluster", awsterms.DBCluster, "vpcSecurityGroupIds", regionalTraits(
		replacing(
			"clusterIdentifier", "clusterIdentifierPrefix", "availabilityZones", "dbSubnetGroupName", "kmsKeyId",
			"masterUsername",
		),
		emptyByDefault("storageEncrypted"),
		properties{
			{Name: "engine", Default: "docdb"}, {Name: "port", Default: "27017"}, unlessRemoved("snapshotIdentifier"),
			optionalObject("restoreToPointInTime",
				emptyByDefault("sourceClusterIdentifier", "restoreToTime", "restoreType", "useLatestRestorableTime")),
			replacingIf("serverlessV2ScalingConfiguration", isRemoved),
		},
	)),
}
