package fakeaws

var elastiCacheService = &service{
	name:        "elasticache",
	sdkID:       "ELASTICACHE",
	endpointKey: "elasticache",
	protocol:    queryProtocol,
	handlers: map[string]handler{
		"DescribeCacheClusters":        (*World).describeCaches,
		"DescribeCacheParameterGroups": (*World).describeCacheParameterGroups,
		"DescribeCacheSubnetGroups":    (*World).describeCacheSubnetGroups,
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
