package fakeaws

var redshiftService = &service{
	name:        "redshift",
	sdkID:       "REDSHIFT",
	endpointKey: "redshift",
	protocol:    queryProtocol,
	handlers: map[string]handler{
		"DescribeClusterSnapshots": (*World).describeRedshiftSnapshots,
		"DescribeClusters":         (*World).describeRedshiftClusters,
	},
}

// RedshiftCluster is a provisioned cluster.
var RedshiftCluster = &StoreType{service: "redshift", resource: "cluster:"}

var redshiftPages = pageLimits{"MaxRecords", 20, 100, 100}

func (w *World) describeRedshiftClusters(r *request) string {
	page, token := paged(r, redshiftPages, w.storesOf(RedshiftCluster), nil)
	return text("Marker", token) + list("Clusters", "Cluster", page, func(s Store) string {
		return text("ClusterIdentifier", s.Name) + timestamp("ClusterCreateTime", Created)
	})
}

func (w *World) describeRedshiftSnapshots(r *request) string {
	page, token := paged(r, redshiftPages, w.backupsOf("redshift", "cluster:"), func(b *Backup) bool {
		return unsetOr(r.Params.Get("SnapshotType"), b.origin())
	})
	return text("Marker", token) + list("Snapshots", "Snapshot", page, func(b Backup) string {
		return text("SnapshotIdentifier", b.Name) +
			text("ClusterIdentifier", b.Of) +
			text("SnapshotType", b.origin()) +
			text("Status", b.status()) +
			timestamp("SnapshotCreateTime", b.Taken)
	})
}
