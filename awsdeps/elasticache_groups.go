package awsdeps

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/elasticache"
	cachetypes "github.com/aws/aws-sdk-go-v2/service/elasticache/types"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

var (
	describeCaches               = addedAction("elasticache:DescribeCacheClusters")
	describeCacheSubnetGroups    = addedAction("elasticache:DescribeCacheSubnetGroups")
	describeCacheParameterGroups = addedAction("elasticache:DescribeCacheParameterGroups")
)

// cacheSubnetGroupHolders is the Lookup for ElastiCache subnet group names.
func cacheSubnetGroupHolders(ctx context.Context, c *Client, names []string, found *usageSet) {
	parallel.Do(func() {
		listed, err := list(describeCacheSubnetGroups, func(token *string) (groups []Occupant, _ *string, _ error) {
			page, err := c.elasticache.DescribeCacheSubnetGroups(ctx, &elasticache.DescribeCacheSubnetGroupsInput{
				Marker: token,
			})
			if err != nil {
				return nil, nil, err
			}
			for _, group := range page.CacheSubnetGroups {
				groups = append(groups, namedOccupant(group.CacheSubnetGroupName, group.ARN))
			}
			return groups, page.Marker, nil
		})
		found.recordListing(names, listed, err)
	}, func() {
		c.cacheHolders(ctx, names, found, func(cache *cachetypes.CacheCluster) *string {
			return cache.CacheSubnetGroupName
		})
	})
}

// cacheParameterGroupHolders is the Lookup for ElastiCache parameter group names.
func cacheParameterGroupHolders(ctx context.Context, c *Client, names []string, found *usageSet) {
	parallel.Do(func() {
		listed, err := list(describeCacheParameterGroups, func(token *string) (groups []Occupant, _ *string, _ error) {
			page, err := c.elasticache.DescribeCacheParameterGroups(ctx, &elasticache.DescribeCacheParameterGroupsInput{
				Marker: token,
			})
			if err != nil {
				return nil, nil, err
			}
			for _, group := range page.CacheParameterGroups {
				groups = append(groups, namedOccupant(group.CacheParameterGroupName, group.ARN))
			}
			return groups, page.Marker, nil
		})
		found.recordListing(names, listed, err)
	}, func() {
		c.cacheHolders(ctx, names, found, func(cache *cachetypes.CacheCluster) *string {
			if cache.CacheParameterGroup == nil {
				return nil
			}
			return cache.CacheParameterGroup.CacheParameterGroupName
		})
	})
}

// cacheHolders records each cache cluster as a holder of the group that uses returns. A member of a replication group
// is reported as the replication group, because that is where the member's settings come from.
func (c *Client) cacheHolders(
	ctx context.Context, names []string, found *usageSet, uses func(*cachetypes.CacheCluster) *string,
) {
	caches, err := c.describeCaches(ctx)
	found.addGap(names, HoldersUnseen, err)
	for i, cache := range caches {
		status := aws.ToString(cache.CacheClusterStatus)
		name := aws.ToString(cache.CacheClusterId)
		holder := databaseHolder(awsterms.CacheCluster, aws.ToString(cache.ARN), name, status)
		if group := aws.ToString(cache.ReplicationGroupId); group != "" {
			arn := c.arn("elasticache", accountOf(cache.ARN), "replicationgroup:"+group)
			holder = databaseHolder(awsterms.CacheReplicationGroup, arn, group, status)
		}
		if status != "deleted" {
			found.addHolder(aws.ToString(uses(&caches[i])), holder)
		}
	}
}

func (c *Client) describeCaches(ctx context.Context) ([]cachetypes.CacheCluster, error) {
	return list(describeCaches, func(token *string) ([]cachetypes.CacheCluster, *string, error) {
		page, err := c.elasticache.DescribeCacheClusters(ctx, &elasticache.DescribeCacheClustersInput{Marker: token})
		if err != nil {
			return nil, nil, err
		}
		return page.CacheClusters, page.Marker, nil
	})
}
