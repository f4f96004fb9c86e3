package awsdeps

import (
	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/rds"
)

type rdsAPI struct {
	DescribeDBClusterParameterGroups operation[rds.DescribeDBClusterParameterGroupsInput, rds.DescribeDBClusterParameterGroupsOutput, rds.Options]
	DescribeDBClusterSnapshots       operation[rds.DescribeDBClusterSnapshotsInput, rds.DescribeDBClusterSnapshotsOutput, rds.Options]
	DescribeDBClusters               operation[rds.DescribeDBClustersInput, rds.DescribeDBClustersOutput, rds.Options]
	DescribeDBEngineVersions         operation[rds.DescribeDBEngineVersionsInput, rds.DescribeDBEngineVersionsOutput, rds.Options]
	DescribeDBInstances              operation[rds.DescribeDBInstancesInput, rds.DescribeDBInstancesOutput, rds.Options]
	DescribeDBParameterGroups        operation[rds.DescribeDBParameterGroupsInput, rds.DescribeDBParameterGroupsOutput, rds.Options]
	DescribeDBSnapshots              operation[rds.DescribeDBSnapshotsInput, rds.DescribeDBSnapshotsOutput, rds.Options]
	DescribeDBSubnetGroups           operation[rds.DescribeDBSubnetGroupsInput, rds.DescribeDBSubnetGroupsOutput, rds.Options]
	DescribeGlobalClusters           operation[rds.DescribeGlobalClustersInput, rds.DescribeGlobalClustersOutput, rds.Options]
	DescribeOptionGroups             operation[rds.DescribeOptionGroupsInput, rds.DescribeOptionGroupsOutput, rds.Options]
}

func newRDSAPI(config aws.Config, settings Settings) rdsAPI {
	client := rds.NewFromConfig(config, func(o *rds.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "rds")
	})
	return rdsAPI{
		client.DescribeDBClusterParameterGroups,
		client.DescribeDBClusterSnapshots,
		client.DescribeDBClusters,
		client.DescribeDBEngineVersions,
		client.DescribeDBInstances,
		client.DescribeDBParameterGroups,
		client.DescribeDBSnapshots,
		client.DescribeDBSubnetGroups,
		client.DescribeGlobalClusters,
		client.DescribeOptionGroups,
	}
}
