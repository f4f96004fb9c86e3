package kinds

import (
	"regexp"
	"slices"
	"time"

	"replaceguard/awsdeps"
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

var cacheSubnetGroup = &model.Kind{
	Noun:         "cache subnet group",
	HostsHolders: true,
	HeldBy:       "ElastiCache clusters and replication groups",
	ErrorCode:    "CacheSubnetGroupInUse",
	IDPattern:    regexp.MustCompile(`^arn:aws[\w-]*:elasticache:[\w-]+:\d{12}:subnetgroup:([\w.-]+)$`),
	KnownByName:  true,
}

var cacheParameterGroup = &model.Kind{
	Noun:        "cache parameter group",
	HeldBy:      "ElastiCache clusters and replication groups",
	ErrorCode:   "InvalidCacheParameterGroupState",
	IDPattern:   regexp.MustCompile(`^arn:aws[\w-]*:elasticache:[\w-]+:\d{12}:parametergroup:([\w.-]+)$`),
	KnownByName: true,
}

var elastiCacheTypes = []*model.Type{
	{
		Tokens: []string{"aws:elasticache/parameterGroup:ParameterGroup"}, HoldsOnlyByReference: true,
		Traits: namedTraits(withTags("parameters"),
			plan.Property{Name: "name", FoldCase: true}, plan.Property{Name: "family"},
			plan.Property{Name: "description", Default: pulumiDescription}, region),
		Delete: &model.ProviderDelete{Kind: cacheParameterGroup, Retry: 3 * time.Minute, NameIsOrdinary: true},
	},
	{
		Tokens: []string{"aws:elasticache/subnetGroup:SubnetGroup"}, HoldsOnlyByReference: true,
		Traits: namedTraits(withTags("subnetIds", "description"), plan.Property{Name: "name", FoldCase: true}, region),
		Delete: &model.ProviderDelete{Kind: cacheSubnetGroup, NameIsOrdinary: true},
	},
	cacheType("aws:elasticache/cluster:Cluster", awsterms.CacheCluster, "clusterId",
		replacing("replicationGroupId", "availabilityZone", "engine", "preferredOutpostArn", "transitEncryptionEnabled"),
		emptyByDefault("outpostMode"),
		properties{
			{Name: "port", Ignored: clearsPort, OnlyWhenKnown: true}, replacingIf("engineVersion", isDowngraded),
			{Name: "nodeType", OnlyWhenKnown: true, Ignored: func(old *plan.Record, _ props.Value) bool {
				return old.Property("engine").Text() != "memcached"
			}},
		},
	),
	cacheType("aws:elasticache/replicationGroup:ReplicationGroup", awsterms.CacheReplicationGroup, "replicationGroupId",
		emptyByDefault("kmsKeyId"),
		replacing("atRestEncryptionEnabled", "dataTieringEnabled", "globalReplicationGroupId"),
		properties{
			{Name: "port", Default: "6379", Ignored: clearsPort, OnlyWhenKnown: true},
			{Name: "securityGroupNames", OnlyWhenKnown: true},
			unless(followsGlobalGroup, replacingIf("engineVersion", isDowngraded)),
			unless(followsGlobalGroup, replacingIf("engine", func(before, after props.Value) bool {
				return before.Text() == "valkey" && after.Text() == "redis"
			})),
			{Name: "transitEncryptionEnabled", OnlyWhenKnown: true, Ignored: func(old *plan.Record, _ props.Value) bool {
				return !isOlder(old.Property("engineVersionActual").Text(), "7.0.5")
			}},
			// The provider compares the node groups with values that AWS filled in, field by field.
			{Name: "nodeGroupConfigurations", Uncertain: true, OnlyWhenKnown: true},
			newerThanLab("durability"),
		},
	),
}

// cacheType declares a cache cluster or a replication group. The last arguments are the inputs that replace only that type.
func cacheType(token string, as awsdeps.HolderType, name string, own ...properties) *model.Type {
	traits := regionalTraits(
		properties{{Name: name, Default: props.Generated, FoldCase: true}},
		replacing("subnetGroupName", "networkType"), emptyByDefault("snapshotArns", "snapshotName"), slices.Concat(own...),
	)
	traits.Named = true
	t := serviceWithInterfaces(token, as, "securityGroupIds", traits)
	t.References = append(
		t.References, holds(cacheSubnetGroup, as, "subnetGroupName"), holds(cacheParameterGroup, as, "parameterGroupName"),
	)
	t.DeleteTakes = databaseDeleteTime
	return t
}

// clearsPort reports whether the program sets `port` to 0, or drops a `port` of 0. That value stands for the engine's
// usual port.
func clearsPort(old *plan.Record, inputs props.Value) bool {
	port := inputs.Get("port")
	if port.Absent() {
		port = old.Inputs().Get("port")
	}
	return port.Text() == "0"
}

// followsGlobalGroup reports whether a replication group gets its engine and version from a global datastore.
func followsGlobalGroup(old *plan.Record, inputs props.Value) bool {
	return !isEmpty(old.Property("globalReplicationGroupId")) || !isEmpty(inputs.Get("globalReplicationGroupId"))
}
