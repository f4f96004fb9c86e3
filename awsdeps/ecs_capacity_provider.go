package awsdeps

import (
	"context"
	"errors"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ecs"
	ecstypes "github.com/aws/aws-sdk-go-v2/service/ecs/types"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

var (
	describeClusters          = addedAction("ecs:DescribeClusters")
	describeCapacityProviders = addedAction("ecs:DescribeCapacityProviders")
)

// capacityProviderHolders is the Lookup for ECS capacity provider ARNs. A service can use a capacity provider only if
// its cluster lists that provider, so the services of other clusters are not read.
func capacityProviderHolders(ctx context.Context, c *Client, arns []string, found *usageSet) {
	var providers []ecstypes.CapacityProvider
	var clusters []ecstypes.Cluster
	var providersErr, clustersErr error
	parallel.Do(
		func() { providers, providersErr = c.describeCapacityProviders(ctx, arns) },
		func() { clusters, clustersErr = c.describeClusters(ctx) },
	)
	var existing []Occupant
	for _, provider := range providers {
		if provider.Status != ecstypes.CapacityProviderStatusInactive {
			existing = append(existing, Occupant{ID: aws.ToString(provider.CapacityProviderArn)})
		}
	}
	found.recordListing(arns, existing, providersErr)
	found.addGap(arns, HoldersUnseen, clustersErr)
	parallel.Each(fanOut, providers, func(provider ecstypes.CapacityProvider) {
		for i := range clusters {
			listsProvider := slices.Contains(clusters[i].CapacityProviders, aws.ToString(provider.Name))
			if listsProvider && aws.ToString(clusters[i].Status) != "INACTIVE" {
				c.capacityProviderUsersIn(ctx, &provider, &clusters[i], found)
			}
		}
	})
}

// capacityProviderUsersIn records a cluster that lists the provider, and the cluster's services that use the
// provider.
func (c *Client) capacityProviderUsersIn(
	ctx context.Context, provider *ecstypes.CapacityProvider, cluster *ecstypes.Cluster, found *usageSet,
) {
	id := aws.ToString(provider.CapacityProviderArn)
	arn, name := aws.ToString(cluster.ClusterArn), aws.ToString(cluster.ClusterName)
	holder := Holder{
		Type: awsterms.ECSCluster, ID: arn, Name: name, Keys: []string{awsterms.CapacityProvidersKey(name), arn},
	}
	if provider.Cluster != nil {
		holder.Grip, holder.Note = Loose, "is the provider's own, which AWS may take it from"
	}
	found.addHolder(id, holder)
	services, err := c.ecs.services(ctx, name)
	found.addGap([]string{id}, HoldersUnseen, err)
	for _, service := range services {
		if service.active && slices.Contains(service.capacityProviders, aws.ToString(provider.Name)) {
			found.addHolder(id, service.holder())
		}
	}
}

func (c *Client) describeCapacityProviders(ctx context.Context, arns []string) ([]ecstypes.CapacityProvider, error) {
	var providers collector[ecstypes.CapacityProvider]
	err := inBatches(arns, ecsPageSize, func(batch []string) error {
		return eachPage(describeCapacityProviders, func(token *string) (*string, error) {
			page, err := c.ecs.api.DescribeCapacityProviders(ctx, &ecs.DescribeCapacityProvidersInput{
				CapacityProviders: batch, NextToken: token,
			})
			if err != nil {
				return nil, err
			}
			providers.add(page.CapacityProviders...)
			return page.NextToken, ecsFailure(describeCapacityProviders, page.Failures)
		})
	})
	return providers.items, err
}

func (c *Client) describeClusters(ctx context.Context) ([]ecstypes.Cluster, error) {
	names, listErr := c.ecs.clusters(ctx)
	var clusters collector[ecstypes.Cluster]
	err := inBatches(names, ecsPageSize, func(batch []string) error {
		reply, err := c.ecs.api.DescribeClusters(ctx, &ecs.DescribeClustersInput{Clusters: batch})
		if err != nil {
			return failed(describeClusters, err)
		}
		clusters.add(reply.Clusters...)
		return ecsFailure(describeClusters, reply.Failures)
	})
	return clusters.items, errors.Join(listErr, err)
}
