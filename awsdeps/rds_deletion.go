package awsdeps

import (
	"context"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/service/rds"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

var (
	describeSnapshots        = addedAction("rds:DescribeDBSnapshots")
	describeClusterSnapshots = addedAction("rds:DescribeDBClusterSnapshots")
)

// dbInstanceHolders is the Lookup for RDS instances, by identifier or by resource id.
func dbInstanceHolders(ctx context.Context, c *Client, ids []string, found *usageSet) {
	instances, err := c.listDBInstances(ctx)
	found.checkDatabases(ids, instances, err, func(name string) (bool, error) {
		reply, err := c.rds.DescribeDBSnapshots(ctx, &rds.DescribeDBSnapshotsInput{DBSnapshotIdentifier: &name})
		return err == nil && len(reply.DBSnapshots) > 0, failed(describeSnapshots, err)
	})
}

// dbClusterHolders is the Lookup for RDS cluster identifiers. Only Aurora does not delete a cluster's instances with it.
func dbClusterHolders(ctx context.Context, c *Client, ids []string, found *usageSet) {
	parallel.Do(func() {
		clusters, err := c.listDBClusters(ctx)
		found.checkDatabases(ids, clusters, err, func(name string) (bool, error) {
			reply, err := c.rds.DescribeDBClusterSnapshots(ctx, &rds.DescribeDBClusterSnapshotsInput{DBClusterSnapshotIdentifier: &name})
			return err == nil && len(reply.DBClusterSnapshots) > 0, failed(describeClusterSnapshots, err)
		})
	}, func() {
		instances, err := c.listDBInstances(ctx)
		found.addGap(ids, HoldersUnseen, err)
		for _, d := range instances {
			if d.cluster != nil && d.aurora {
				found.addHolder(d.cluster.Name, d.holder)
			}
		}
	})
}

// checkDatabases confirms the databases and finds what refuses their delete.
func (f *usageSet) checkDatabases(ids []string, listed []database, err error, hasSnapshot func(name string) (bool, error)) {
	if f.addGap(ids, HoldersUnseen, err); err != nil {
		return
	}
	parallel.Each(fanOut, ids, func(id string) {
		i := slices.IndexFunc(listed, func(d database) bool { return d.resourceID == id || strings.EqualFold(d.holder.Name, id) })
		if i < 0 {
			f.recordListing([]string{id}, nil, nil)
			return
		}
		d, snapshot := listed[i], f.hints[id].FinalSnapshot
		if f.recordOutcome(id, accountOf(&d.holder.ID), nil); d.protected {
			f.addHolder(id, deletionProtection)
		}
		// One that is being deleted has taken that snapshot itself.
		if snapshot == "" || d.holder.Grip == Loose {
			return
		}
		taken, err := hasSnapshot(strings.ToLower(snapshot))
		if f.addGap([]string{id}, HoldersUnseen, ignoreNotFound(err)); taken {
			f.addHolder(id, Holder{Type: awsterms.FinalSnapshot, Name: "name taken"})
		}
	})
}
