package kinds

import (
	"regexp"
	"time"

	"replaceguard/awsdeps"
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

var cacheSubnetGroup = &model.Kind{
	Noun:        "cache subnet group",
	HeldBy:      "ElastiCache clusters and replication groups",
	ErrorCode:   "CacheSubnetGroupInUse",
	IDPattern:   regexp.MustCompile(`^arn:aws[\w-]*:elasticache:[\w-]+:\d{12}:subnetgroup:([\w.-]+)$`),
	KnownByName: true,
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
	cacheType("aws:elasticache/cluster:Cluster", awsterms.CacheCluster, "clusterId"),
	cacheType("aws:elasticache/replicationGroup:ReplicationGroup", awsterms.CacheReplicationGroup, "replicationGroupId"),
}

func cacheType(token string, as awsdeps.HolderType, name string) *model.Type {
	t := serviceWithInterfaces(token, as, "securityGroupIds")
	t.References = append(
		t.References, holds(cacheSubnetGroup, as, "subnetGroupName"), holds(cacheParameterGroup, as, "parameterGroupName"),
	)
	t.Traits = &plan.Traits{Named: true, Replacing: append(
		replacing("subnetGroupName", "replicationGroupId", "kmsKeyId", "availabilityZone"),
		plan.Property{Name: name, Default: props.Generated, FoldCase: true},
	)}
	t.DeleteTakes = databaseDeleteTime
	return t
}
