package kinds

import "replaceguard/internal/model"

var memoryDBTypes = []*model.Type{
	likeUndeclared("aws:memorydb/cluster:Cluster", autoNamedTraits(
		"name", replacing("namePrefix", "networkType", "port", "subnetGroupName"),
		emptyByDefault("dataTiering", "kmsKeyArn", "multiRegionClusterName", "snapshotArns", "snapshotName"),
		properties{{Name: "autoMinorVersionUpgrade", Default: "true"}, {Name: "tlsEnabled", Default: "true"}},
	)),
}
