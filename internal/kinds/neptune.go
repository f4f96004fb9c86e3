package kinds

import (
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
)

var neptuneTypes = []*model.Type{
	serviceWithInterfaces("aws:neptune/cluster:Cluster", awsterms.DBCluster, "vpcSecurityGroupIds", regionalTraits(
		replacing("clusterIdentifier", "clusterIdentifierPrefix", "kmsKeyArn", "neptuneSubnetGroupName"),
		emptyByDefault("storageEncrypted"),
		properties{
			clusterZones, {Name: "engine", Default: "neptune"}, {Name: "port", Default: "8182"},
			unlessRemoved("snapshotIdentifier"),
		},
	)),
}
