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
	describeCaches               = alsoReads("elasticache:DescribeCacheClusters")
	describeCacheSubnetGroups    = alsoReads("elasticache:DescribeCacheSubnetGroups")
	describeCacheParameterGroups = alsoReads("elasticache:DescribeCacheParameterGroups")
)

// cacheSubnetGroupHolders is the Lookup for ElastiCache subnet group names.
func cacheSubnetGroupHolders(ctx context.Context, c *Client, names []string, found *findings) {
	parallel.Do(func() {
		listed, err := list(describeCacheSubnetGroups, func(token *string) (groups []Occupant, _ *string, _ error) {
			page, err := c.caches.DescribeCacheSubnetGroups(ctx, &elasticache.DescribeCacheSubnetGroupsInput{Marker: token})
			if err != nil {
				return nil, nil, err
			}
			for _, group := range page.CacheSubnetGroups {
				groups = append(groups, named(group.CacheSubnetGroupName, group.ARN))
			}
			return groups, page.Marker, nil
		})
		found.confirm(names, listed, err)
	}, func() {
		c.cacheHolders(ctx, names, found, func(cache *cachetypes.CacheCluster) *string { return cache.CacheSubnetGroupName })
	})
}

// cacheParameterGroupHolders is the Lookup for ElastiCache parameter group names.
func cacheParameterGroupHolders(ctx context.Context, c *Client, names []string, found *findings) {
	parallel.Do(func() {
		listed, err := list(describeCacheParameterGroups, func(token *string) (groups []Occupant, _ *string, _ error) {
			page, err := c.caches.DescribeCacheParameterGroups(ctx, &elasticache.DescribeCacheParameterGroupsInput{Marker: token})
			if err != nil {
				return nil, nil, err
			}
			for _, group := range page.CacheParameterGroups {
				groups = append(groups, named(group.CacheParameterGroupName, group.ARN))
			}
			return groups, page.Marker, nil
		})
		found.confirm(names, listed, err)
	}, func() {
		c.cacheHolders(ctx, names, found, func(cache *cachetypes.CacheCluster) *string {
			if cache.CacheParameterGroup == nil {
				return nil
			}
			return cache.CacheParameterGroup.CacheParameterGroupName
		})
	})
}

// cacheHolders gives a member of a replication group as that group, which its settings come from.
func (c *Client) cacheHolders(ctx context.Context, names []string, found *findings, uses func(*cachetypes.CacheCluster) *string) {
	found.miss(names, HoldersUnseen, pages(describeCaches, func(token *string) (*string, error) {
		page, err := c.caches.DescribeCacheClusters(ctx, &elasticache.DescribeCacheClustersInput{Marker: token})
		if err != nil {
			return nil, err
		}
		for i, cache := range page.CacheClusters {
			status := aws.ToString(cache.CacheClusterStatus)
			holder := databaseHolder(awsterms.CacheCluster, aws.ToString(cache.ARN), aws.ToString(cache.CacheClusterId), status)
			if group := aws.ToString(cache.ReplicationGroupId); group != "" {
				holder = databaseHolder(awsterms.CacheGroup, c.arn("elasticache", accountOf(cache.ARN), "replicationgroup:"+group), group, status)
			}
			if status != "deleted" {
				found.hold(aws.ToString(uses(&page.CacheClusters[i])), holder)
			}
		}
		return page.Marker, nil
	}))
}
