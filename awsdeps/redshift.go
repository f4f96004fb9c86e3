package awsdeps

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/redshift"
	redshifttypes "github.com/aws/aws-sdk-go-v2/service/redshift/types"
)

type redshiftAPI struct {
	DescribeClusterSnapshots operation[redshift.DescribeClusterSnapshotsInput, redshift.DescribeClusterSnapshotsOutput, redshift.Options]
	DescribeClusters         operation[redshift.DescribeClustersInput, redshift.DescribeClustersOutput, redshift.Options]
}

func newRedshiftAPI(config aws.Config, settings Settings) redshiftAPI {
	client := redshift.NewFromConfig(config, func(o *redshift.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "redshift")
	})
	return redshiftAPI{client.DescribeClusterSnapshots, client.DescribeClusters}
}

var (
	describeRedshiftClusters  = addedAction("redshift:DescribeClusters")
	describeRedshiftSnapshots = addedAction("redshift:DescribeClusterSnapshots")
)

// redshiftClusterInventory takes cluster identifiers.
func redshiftClusterInventory(ctx context.Context, c *Client, stores []*dataStore) {
	describe := func() {
		clusters, err := c.describeRedshiftClusters(ctx)
		ids := func(cluster *redshifttypes.Cluster) []*string { return []*string{cluster.ClusterIdentifier} }
		matchListing(stores, clusters, err, ids, func(store *dataStore, cluster *redshifttypes.Cluster) {
			store.sources, store.created = []string{*cluster.ClusterIdentifier}, aws.ToTime(cluster.ClusterCreateTime)
		})
	}
	describeWithBackups(stores, describe, func() ([]backupCopy, error) { return c.listRedshiftSnapshots(ctx) })
}

func (c *Client) describeRedshiftClusters(ctx context.Context) ([]redshifttypes.Cluster, error) {
	return list(describeRedshiftClusters, func(token *string) ([]redshifttypes.Cluster, *string, error) {
		page, err := c.redshift.DescribeClusters(ctx, &redshift.DescribeClustersInput{Marker: token})
		if err != nil {
			return nil, nil, err
		}
		return page.Clusters, page.Marker, nil
	})
}

// listRedshiftSnapshots returns the manual snapshots of the whole region.
func (c *Client) listRedshiftSnapshots(ctx context.Context) ([]backupCopy, error) {
	return list(describeRedshiftSnapshots, func(token *string) (copies []backupCopy, _ *string, _ error) {
		page, err := c.redshift.DescribeClusterSnapshots(ctx, &redshift.DescribeClusterSnapshotsInput{
			SnapshotType: aws.String("manual"), Marker: token,
		})
		if err != nil {
			return nil, nil, err
		}
		for _, each := range page.Snapshots {
			if aws.ToString(each.SnapshotType) == "manual" && aws.ToString(each.Status) == "available" {
				copies = append(copies, backupCopy{
					typ: manualSnapshot, name: each.SnapshotIdentifier, arn: each.SnapshotArn,
					taken: each.SnapshotCreateTime, source: each.ClusterIdentifier,
				})
			}
		}
		return copies, page.Marker, nil
	})
}
