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

// dbInstanceHolders is the Lookup for RDS instances, by identifier or by resource id. It looks for deletion
// protection, and for a snapshot that already has the name of the final snapshot.
func dbInstanceHolders(ctx context.Context, c *Client, ids []string, found *usageSet) {
	instances, err := c.listDBInstances(ctx)
	found.checkDatabases(ids, instances, err, func(name string) (bool, error) {
		reply, err := c.rds.DescribeDBSnapshots(ctx, &rds.DescribeDBSnapshotsInput{DBSnapshotIdentifier: &name})
		return err == nil && len(reply.DBSnapshots) > 0, failed(describeSnapshots, err)
	})
}

// dbClusterHolders is the Lookup for RDS cluster identifiers. It makes the checks of dbInstanceHolders, and also
// finds the instances of an Aurora cluster. Other engines delete a cluster's instances with the cluster.
func dbClusterHolders(ctx context.Context, c *Client, ids []string, found *usageSet) {
	parallel.Do(func() {
		clusters, err := c.listDBClusters(ctx)
		found.checkDatabases(ids, clusters, err, func(name string) (bool, error) {
			reply, err := c.rds.DescribeDBClusterSnapshots(ctx, &rds.DescribeDBClusterSnapshotsInput{
				DBClusterSnapshotIdentifier: &name,
			})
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

// checkDatabases records which of the ids are among the listed databases, and the settings that block their delete.
func (f *usageSet) checkDatabases(
	ids []string, listed []database, listErr error, hasSnapshot func(name string) (bool, error),
) {
	if listErr != nil {
		f.addGap(ids, HoldersUnseen, listErr)
		return
	}
	parallel.Each(fanOut, ids, func(id string) {
		i := slices.IndexFunc(listed, func(d database) bool {
			return d.resourceID == id || strings.EqualFold(d.holder.Name, id)
		})
		if i < 0 {
			f.recordMissing(id)
			return
		}
		d := listed[i]
		f.recordOutcome(id, accountOf(&d.holder.ID), nil)
		if d.protected {
			f.addHolder(id, deletionProtection)
		}
		snapshot := f.hints[id].FinalSnapshot
		// A database that is already being deleted has taken the final snapshot itself.
		beingDeleted := d.holder.Grip == Loose
		if snapshot == "" || beingDeleted {
			return
		}
		taken, err := hasSnapshot(strings.ToLower(snapshot))
		f.addGap([]string{id}, HoldersUnseen, ignoreNotFound(err))
		if taken {
			f.addHolder(id, Holder{Type: awsterms.FinalSnapshot, Name: "name taken"})
		}
	})
}
