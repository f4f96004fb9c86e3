package awsdeps

import (
	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/elasticache"
)

type elasticacheAPI struct {
	DescribeCacheClusters        operation[elasticache.DescribeCacheClustersInput, elasticache.DescribeCacheClustersOutput, elasticache.Options]
	DescribeCacheParameterGroups operation[elasticache.DescribeCacheParameterGroupsInput, elasticache.DescribeCacheParameterGroupsOutput, elasticache.Options]
	DescribeCacheSubnetGroups    operation[elasticache.DescribeCacheSubnetGroupsInput, elasticache.DescribeCacheSubnetGroupsOutput, elasticache.Options]
	DescribeReplicationGroups    operation[elasticache.DescribeReplicationGroupsInput, elasticache.DescribeReplicationGroupsOutput, elasticache.Options]
	DescribeSnapshots            operation[elasticache.DescribeSnapshotsInput, elasticache.DescribeSnapshotsOutput, elasticache.Options]
}

func newElastiCacheAPI(config aws.Config, settings Settings) elasticacheAPI {
	client := elasticache.NewFromConfig(config, func(o *elasticache.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "elasticache")
	})
	return elasticacheAPI{
		client.DescribeCacheClusters,
		client.DescribeCacheParameterGroups,
		client.DescribeCacheSubnetGroups,
		client.DescribeReplicationGroups,
		client.DescribeSnapshots,
	}
}
