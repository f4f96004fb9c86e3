package awsdeps

import (
	"cmp"
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/rds"
	rdstypes "github.com/aws/aws-sdk-go-v2/service/rds/types"
)

var describeGlobalClusters = addedAction("rds:DescribeGlobalClusters")

// databasesPerSnapshotCall is small, because a database can have dozens of snapshots and a page has a hundred.
const databasesPerSnapshotCall = 20

// lastingSnapshots has the types of RDS snapshot that outlive their database, each with its name in messages.
var lastingSnapshots = map[string]string{"manual": manualSnapshot, "awsbackup": "AWS Backup snapshot"}

// dbInstanceInventory takes the resource ids of RDS instances, or their identifiers, which older states have as ids.
func dbInstanceInventory(ctx context.Context, c *Client, stores []*dataStore) {
	instances, err := c.describeDBInstances(ctx)
	ids := func(db *rdstypes.DBInstance) []*string { return []*string{db.DbiResourceId, db.DBInstanceIdentifier} }
	matchListing(stores, instances, err, ids, func(store *dataStore, db *rdstypes.DBInstance) {
		source := cmp.Or(db.ReadReplicaSourceDBInstanceIdentifier, db.ReadReplicaSourceDBClusterIdentifier)
		store.Replica, store.Protected = new(aws.ToString(source) != ""), db.DeletionProtection
		store.sources = []string{aws.ToString(db.DbiResourceId)}
	})

	var copies collector[backupCopy]
	// RDS documents that a call without a type leaves out the snapshots of AWS Backup.
	err = forAll([]string{"manual", "awsbackup"}, func(snapshotType string) error {
		return inBatches(sourcesOf(stores), databasesPerSnapshotCall, func(batch []string) error {
			listed, err := c.listDBSnapshots(ctx, snapshotType, batch)
			copies.add(listed...)
			return err
		})
	})
	recordBackups(stores, copies.items, err)
}

func (c *Client) listDBSnapshots(ctx context.Context, snapshotType string, resourceIDs []string) ([]backupCopy, error) {
	filters := []rdstypes.Filter{{Name: aws.String("dbi-resource-id"), Values: resourceIDs}}
	return list(describeSnapshots, func(token *string) (copies []backupCopy, _ *string, _ error) {
		page, err := c.rds.DescribeDBSnapshots(ctx, &rds.DescribeDBSnapshotsInput{
			SnapshotType: &snapshotType, Filters: filters, Marker: token,
		})
		if err != nil {
			return nil, nil, err
		}
		for _, each := range page.DBSnapshots {
			typ := lastingSnapshots[aws.ToString(each.SnapshotType)]
			if typ != "" && aws.ToString(each.Status) == "available" {
				copies = append(copies, backupCopy{
					typ: typ, name: each.DBSnapshotIdentifier, arn: each.DBSnapshotArn, source: each.DbiResourceId,
					// The data in a copy of a snapshot is as old as the original.
					taken: cmp.Or(each.OriginalSnapshotCreateTime, each.SnapshotCreateTime),
				})
			}
		}
		return copies, page.Marker, nil
	})
}

// dbClusterInventory takes the identifiers of RDS, DocumentDB or Neptune clusters.
func dbClusterInventory(ctx context.Context, c *Client, stores []*dataStore) {
	describe := func() {
		clusters, err := c.describeDBClusters(ctx)
		globalMembers := map[*dataStore]string{}
		ids := func(db *rdstypes.DBCluster) []*string { return []*string{db.DBClusterIdentifier} }
		matchListing(stores, clusters, err, ids, func(store *dataStore, db *rdstypes.DBCluster) {
			store.Protected = db.DeletionProtection
			store.sources = []string{aws.ToString(db.DBClusterIdentifier)}
			store.uniqueID, store.created = aws.ToString(db.DbClusterResourceId), aws.ToTime(db.ClusterCreateTime)
			if aws.ToString(db.GlobalClusterIdentifier) != "" {
				globalMembers[store] = aws.ToString(db.DBClusterArn)
				return
			}
			store.Replica = new(aws.ToString(db.ReplicationSourceIdentifier) != "")
		})
		c.recordSecondaries(ctx, globalMembers)
	}
	describeWithBackups(stores, describe, func() ([]backupCopy, error) {
		return listInBatches(idsOf(stores), databasesPerSnapshotCall, func(batch []string) ([]backupCopy, error) {
			return c.listDBClusterSnapshots(ctx, batch)
		})
	})
}

// recordSecondaries takes members of global clusters with their ARNs, and records whether each is a replica. Only the
// global cluster says which member is the writer, and a failover changes that.
func (c *Client) recordSecondaries(ctx context.Context, members map[*dataStore]string) {
	if len(members) == 0 {
		return
	}
	isSecondary := map[string]*bool{}
	err := eachPage(describeGlobalClusters, func(token *string) (*string, error) {
		page, err := c.rds.DescribeGlobalClusters(ctx, &rds.DescribeGlobalClustersInput{Marker: token})
		if err != nil {
			return nil, err
		}
		for _, global := range page.GlobalClusters {
			for _, member := range global.GlobalClusterMembers {
				if member.IsWriter != nil {
					isSecondary[aws.ToString(member.DBClusterArn)] = new(!*member.IsWriter)
				}
			}
		}
		return page.Marker, nil
	})
	for store, arn := range members {
		store.Replica, store.Err = isSecondary[arn], err
	}
}

func (c *Client) listDBClusterSnapshots(ctx context.Context, identifiers []string) ([]backupCopy, error) {
	filters := []rdstypes.Filter{{Name: aws.String("db-cluster-id"), Values: identifiers}}
	return list(describeClusterSnapshots, func(token *string) (copies []backupCopy, _ *string, _ error) {
		page, err := c.rds.DescribeDBClusterSnapshots(ctx, &rds.DescribeDBClusterSnapshotsInput{
			Filters: filters, Marker: token,
		})
		if err != nil {
			return nil, nil, err
		}
		for _, each := range page.DBClusterSnapshots {
			typ := lastingSnapshots[aws.ToString(each.SnapshotType)]
			if typ != "" && aws.ToString(each.Status) == "available" {
				copies = append(copies, backupCopy{
					typ: typ, name: each.DBClusterSnapshotIdentifier, arn: each.DBClusterSnapshotArn,
					source: each.DBClusterIdentifier, sourceUniqueID: each.DbClusterResourceId,
					taken: each.SnapshotCreateTime,
				})
			}
		}
		return copies, page.Marker, nil
	})
}
