package fakeaws

var memoryDBService = &service{
	name:        "memorydb",
	sdkID:       "MEMORYDB",
	endpointKey: "memorydb",
	protocol:    jsonProtocol,
	handlers: map[string]handler{
		"DescribeClusters":  (*World).describeMemoryDBClusters,
		"DescribeSnapshots": (*World).describeMemoryDBSnapshots,
	},
}

// MemoryDBCluster has its name as its id.
var MemoryDBCluster = &StoreType{service: "memorydb", resource: "cluster/"}

func (w *World) describeMemoryDBClusters(r *request) string {
	page, token := paged(r, unpaged, w.storesOf(MemoryDBCluster), nil)
	return jsonPage("Clusters", "NextToken", token, mapped(page, func(s Store) map[string]string {
		return map[string]string{"Name": s.Name}
	}))
}

func (w *World) describeMemoryDBSnapshots(r *request) string {
	type shard struct{ SnapshotCreationTime int64 }
	type configuration struct {
		Name   string
		Shards []shard `json:",omitempty"`
	}
	type snapshot struct {
		Name, Status, Source string
		ClusterConfiguration configuration
	}
	page, token := paged(r, unpaged, w.backupsOf("memorydb", "cluster/"), nil)
	return jsonPage("Snapshots", "NextToken", token, mapped(page, func(b Backup) snapshot {
		shards := choose(r.Params.Get("ShowDetail") == "true", []shard{{b.Taken.Unix()}}, nil)
		return snapshot{b.Name, b.status(), b.origin(), configuration{b.Of, shards}}
	}))
}
