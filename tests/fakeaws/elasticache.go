package fakeaws

import "strings"

var elastiCacheService = &service{
	name:        "elasticache",
	sdkID:       "ELASTICACHE",
	endpointKey: "elasticache",
	protocol:    queryProtocol,
	handlers: map[string]handler{
		"DescribeCacheClusters":        (*World).describeCaches,
		"DescribeCacheParameterGroups": (*World).describeCacheParameterGroups,
		"DescribeCacheSubnetGroups":    (*World).describeCacheSubnetGroups,
		"DescribeReplicationGroups":    (*World).describeReplicationGroups,
		"DescribeSnapshots":            (*World).describeCacheSnapshots,
	},
}

var cachePages = pageLimits{"MaxRecords", 20, 100, 100}

// Cache is an ElastiCache cluster, perhaps a member of a replication Group.
type Cache struct{ Name, Group, SubnetGroup, ParameterGroup string }

// AddCache returns the cluster's ARN.
func (w *World) AddCache(cache Cache) string {
	w.Caches = append(w.Caches, cache)
	return w.arn("elasticache", "cluster:"+cache.Name)
}

func (w *World) describeCaches(r *request) string {
	page, token := paged(r, cachePages, w.Caches, nil)
	return text("Marker", token) + list("CacheClusters", "CacheCluster", page, func(c Cache) string {
		return text("ARN", w.arn("elasticache", "cluster:"+c.Name)) +
			text("CacheClusterId", c.Name) +
			text("ReplicationGroupId", c.Group) +
			timestamp("CacheClusterCreateTime", Created) +
			text("CacheSubnetGroupName", c.SubnetGroup) +
			element("CacheParameterGroup", text("CacheParameterGroupName", c.ParameterGroup))
	})
}

func (w *World) cacheGroups(r *request, kind, arnKind string, names []string) string {
	page, token := paged(r, cachePages, names, nil)
	return text("Marker", token) + list(kind+"s", kind, page, func(name string) string {
		return text(kind+"Name", name) + text("ARN", w.arn("elasticache", arnKind+":"+name))
	})
}

func (w *World) describeCacheSubnetGroups(r *request) string {
	return w.cacheGroups(r, "CacheSubnetGroup", "subnetgroup", w.CacheSubnetGroups)
}

func (w *World) describeCacheParameterGroups(r *request) string {
	return w.cacheGroups(r, "CacheParameterGroup", "parametergroup", w.CacheParameterGroups)
}

// ReplicationGroup is a secondary of a global datastore if it is a Replica.
var ReplicationGroup = &StoreType{service: "elasticache", resource: "replicationgroup:"}

func (w *World) describeReplicationGroups(r *request) string {
	page, token := paged(r, cachePages, w.storesOf(ReplicationGroup), nil)
	return text("Marker", token) + list("ReplicationGroups", "ReplicationGroup", page, func(s Store) string {
		role := text("GlobalReplicationGroupMemberRole", choose(s.Replica, "SECONDARY", ""))
		return text("ReplicationGroupId", s.Name) +
			timestamp("ReplicationGroupCreateTime", Created) +
			texts("MemberClusters", "ClusterId", s.Items) +
			element("GlobalReplicationGroupInfo", role)
	})
}

var cacheSnapshotPages = pageLimits{"MaxRecords", 20, 50, 50}

func (w *World) describeCacheSnapshots(r *request) string {
	page, token := paged(r, cacheSnapshotPages, w.backupsOf("elasticache", ""), func(b *Backup) bool {
		return unsetOr(r.Params.Get("SnapshotSource"), choose(b.Automatic, "system", "user"))
	})
	return text("Marker", token) + list("Snapshots", "Snapshot", page, func(b Backup) string {
		resource, id, _ := strings.Cut(b.Of, ":")
		return text("SnapshotName", b.Name) +
			text(choose(resource == "cluster", "CacheClusterId", "ReplicationGroupId"), id) +
			text("SnapshotSource", b.origin()) +
			text("SnapshotStatus", b.status()) +
			element("NodeSnapshots", element("NodeSnapshot", timestamp("SnapshotCreateTime", b.Taken)))
	})
}
