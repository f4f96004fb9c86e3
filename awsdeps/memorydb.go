package awsdeps

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/memorydb"
	memorydbtypes "github.com/aws/aws-sdk-go-v2/service/memorydb/types"
)

type memorydbAPI struct {
	DescribeClusters  operation[memorydb.DescribeClustersInput, memorydb.DescribeClustersOutput, memorydb.Options]
	DescribeSnapshots operation[memorydb.DescribeSnapshotsInput, memorydb.DescribeSnapshotsOutput, memorydb.Options]
}

func newMemoryDBAPI(config aws.Config, settings Settings) memorydbAPI {
	client := memorydb.NewFromConfig(config, func(o *memorydb.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "memorydb")
	})
	return memorydbAPI{client.DescribeClusters, client.DescribeSnapshots}
}

var (
	describeMemoryDBClusters  = addedAction("memorydb:DescribeClusters")
	describeMemoryDBSnapshots = addedAction("memorydb:DescribeSnapshots")
)

// memoryDBInventory takes cluster names. MemoryDB does not say when a cluster was created, so a snapshot of an earlier
// cluster of the same name counts too.
func memoryDBInventory(ctx context.Context, c *Client, stores []*dataStore) {
	describe := func() {
		clusters, err := c.describeMemoryDBClusters(ctx)
		ids := func(cluster *memorydbtypes.Cluster) []*string { return []*string{cluster.Name} }
		matchListing(stores, clusters, err, ids, func(store *dataStore, cluster *memorydbtypes.Cluster) {
			store.sources = []string{*cluster.Name}
		})
	}
	describeWithBackups(stores, describe, func() ([]backupCopy, error) { return c.listMemoryDBSnapshots(ctx) })
}

func (c *Client) describeMemoryDBClusters(ctx context.Context) ([]memorydbtypes.Cluster, error) {
	return list(describeMemoryDBClusters, func(token *string) ([]memorydbtypes.Cluster, *string, error) {
		page, err := c.memorydb.DescribeClusters(ctx, &memorydb.DescribeClustersInput{NextToken: token})
		if err != nil {
			return nil, nil, err
		}
		return page.Clusters, page.NextToken, nil
	})
}

// listMemoryDBSnapshots returns the manual snapshots of the whole region.
func (c *Client) listMemoryDBSnapshots(ctx context.Context) ([]backupCopy, error) {
	return list(describeMemoryDBSnapshots, func(token *string) (copies []backupCopy, _ *string, _ error) {
		// Only the details of its shards say when a snapshot was taken.
		page, err := c.memorydb.DescribeSnapshots(ctx, &memorydb.DescribeSnapshotsInput{
			ShowDetail: aws.Bool(true), NextToken: token,
		})
		if err != nil {
			return nil, nil, err
		}
		for _, each := range page.Snapshots {
			cluster := each.ClusterConfiguration
			isUsable := aws.ToString(each.Status) == "available" && cluster != nil && len(cluster.Shards) > 0
			if isUsable && aws.ToString(each.Source) == "manual" {
				copies = append(copies, backupCopy{
					typ: manualSnapshot, name: each.Name, arn: each.ARN,
					taken: cluster.Shards[0].SnapshotCreationTime, source: cluster.Name,
				})
			}
		}
		return copies, page.NextToken, nil
	})
}
