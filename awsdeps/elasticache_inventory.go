package awsdeps

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/elasticache"
	cachetypes "github.com/aws/aws-sdk-go-v2/service/elasticache/types"
)

var (
	describeReplicationGroups = addedAction("elasticache:DescribeReplicationGroups")
	describeCacheSnapshots    = addedAction("elasticache:DescribeSnapshots")
)

// cacheClusterInventory takes the ids of ElastiCache clusters.
func cacheClusterInventory(ctx context.Context, c *Client, stores []*dataStore) {
	describe := func() {
		caches, err := c.describeCaches(ctx)
		ids := func(cache *cachetypes.CacheCluster) []*string { return []*string{cache.CacheClusterId} }
		matchListing(stores, caches, err, ids, func(store *dataStore, cache *cachetypes.CacheCluster) {
			store.sources = []string{aws.ToString(cache.CacheClusterId)}
			store.created = aws.ToTime(cache.CacheClusterCreateTime)
		})
	}
	describeWithBackups(stores, describe, func() ([]backupCopy, error) { return c.listCacheSnapshots(ctx) })
}

// replicationGroupInventory takes the ids of ElastiCache replication groups.
func replicationGroupInventory(ctx context.Context, c *Client, stores []*dataStore) {
	describe := func() {
		groups, err := c.describeReplicationGroups(ctx)
		ids := func(group *cachetypes.ReplicationGroup) []*string { return []*string{group.ReplicationGroupId} }
		matchListing(stores, groups, err, ids, func(store *dataStore, group *cachetypes.ReplicationGroup) {
			global := group.GlobalReplicationGroupInfo
			store.Replica = new(global != nil && lower(global.GlobalReplicationGroupMemberRole) == "secondary")
			// Without cluster mode, a snapshot is taken of one member and not of the group.
			store.sources = append([]string{replicationGroupSource(*group.ReplicationGroupId)}, group.MemberClusters...)
			store.created = aws.ToTime(group.ReplicationGroupCreateTime)
		})
	}
	describeWithBackups(stores, describe, func() ([]backupCopy, error) { return c.listCacheSnapshots(ctx) })
}

// replicationGroupSource keeps the snapshots of a group apart from those of a cluster that has the same id.
func replicationGroupSource(id string) string { return "group:" + id }

func (c *Client) describeReplicationGroups(ctx context.Context) ([]cachetypes.ReplicationGroup, error) {
	return list(describeReplicationGroups, func(token *string) ([]cachetypes.ReplicationGroup, *string, error) {
		page, err := c.elasticache.DescribeReplicationGroups(ctx, &elasticache.DescribeReplicationGroupsInput{
			Marker: token,
		})
		if err != nil {
			return nil, nil, err
		}
		return page.ReplicationGroups, page.Marker, nil
	})
}

// listCacheSnapshots returns the manual snapshots of the whole region.
func (c *Client) listCacheSnapshots(ctx context.Context) ([]backupCopy, error) {
	return list(describeCacheSnapshots, func(token *string) (copies []backupCopy, _ *string, _ error) {
		// ElastiCache calls the source "user" in a request and "manual" in a reply.
		page, err := c.elasticache.DescribeSnapshots(ctx, &elasticache.DescribeSnapshotsInput{
			SnapshotSource: aws.String("user"), Marker: token,
		})
		if err != nil {
			return nil, nil, err
		}
		for _, each := range page.Snapshots {
			isUsable := aws.ToString(each.SnapshotStatus) == "available" && len(each.NodeSnapshots) > 0
			if !isUsable || aws.ToString(each.SnapshotSource) != "manual" {
				continue
			}
			snapshot := backupCopy{
				typ: manualSnapshot, name: each.SnapshotName, arn: each.ARN,
				taken: each.NodeSnapshots[0].SnapshotCreateTime, source: each.CacheClusterId,
			}
			if group := aws.ToString(each.ReplicationGroupId); group != "" {
				snapshot.source = new(replicationGroupSource(group))
			}
			copies = append(copies, snapshot)
		}
		return copies, page.Marker, nil
	})
}
