package kindexamples

import "replaceguard/tests/fakeaws"

var elastiCacheExamples = []Example{
	{
		Noun:             "cache subnet group",
		Resource:         Declaration{cacheSubnetGroup, "name: $name"},
		ReplacedBy:       "name: next",
		IDs:              []string{arn("elasticache", "subnetgroup:$name")},
		Holder:           Declaration{cacheCluster, "subnetGroupName: $held"},
		HolderCannotMove: true,
		EveryHolder: &EveryHolder{
			Add: func(w *fakeaws.World) string {
				w.CacheSubnetGroups = append(w.CacheSubnetGroups, "spare", "private")
				w.AddCache(fakeaws.Cache{Name: "sessions", SubnetGroup: "private"})
				w.AddCache(fakeaws.Cache{Name: "carts-001", Group: "carts", SubnetGroup: "private"})
				w.AddCache(fakeaws.Cache{Name: "carts-002", Group: "carts", SubnetGroup: "private"})
				return "private"
			},
			Want: []string{
				"firm ElastiCache cluster sessions",
				"firm ElastiCache group carts",
			},
		},
	},
	{
		Noun:       "cache parameter group",
		Resource:   Declaration{cacheParameterGroup, "name: $name"},
		ReplacedBy: "name: next",
		IDs:        []string{arn("elasticache", "parametergroup:$name")},
		Holder:     Declaration{cacheCluster, "parameterGroupName: $held"},
		EveryHolder: &EveryHolder{
			Add: func(w *fakeaws.World) string {
				w.CacheParameterGroups = append(w.CacheParameterGroups, "spare", "tuned")
				w.AddCache(fakeaws.Cache{Name: "pages"})
				w.AddCache(fakeaws.Cache{Name: "scores-001", Group: "scores", ParameterGroup: "tuned"})
				w.AddCache(fakeaws.Cache{Name: "scores-002", Group: "scores", ParameterGroup: "tuned"})
				return "tuned"
			},
			Want: []string{"firm ElastiCache group scores"},
		},
	},
}

var cacheSubnetGroup = &Type{
	Token: "aws:elasticache/subnetGroup:SubnetGroup",
	Create: func(w *fakeaws.World, r Resource) string {
		return addName(&w.CacheSubnetGroups, r.awsName())
	},
}

var cacheParameterGroup = &Type{
	Token: "aws:elasticache/parameterGroup:ParameterGroup",
	Create: func(w *fakeaws.World, r Resource) string {
		return addName(&w.CacheParameterGroups, r.awsName())
	},
}

var cacheCluster = &Type{
	Token: "aws:elasticache/cluster:Cluster",
	Create: func(w *fakeaws.World, r Resource) string {
		return w.AddCache(fakeaws.Cache{
			Name:           r.Name,
			SubnetGroup:    r.Text("subnetGroupName"),
			ParameterGroup: r.Text("parameterGroupName"),
		})
	},
}
