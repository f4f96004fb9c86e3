package awsdeps

import (
	"context"
	"errors"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ecs"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

var (
	listContainerInstances     = addedAction("ecs:ListContainerInstances")
	describeContainerInstances = addedAction("ecs:DescribeContainerInstances")
)

// ecsClusterHolders is the Lookup for ECS cluster ARNs. It finds services, one-off tasks and container instances.
func ecsClusterHolders(ctx context.Context, c *Client, arns []string, found *usageSet) {
	var existing []string
	var account string
	var listErr, accountErr error
	parallel.Do(func() { existing, listErr = c.ecs.clusters(ctx) }, func() { account, accountErr = c.Account(ctx) })
	if err := errors.Join(listErr, accountErr); err != nil {
		found.addGap(arns, HoldersUnseen, err)
		return
	}
	parallel.Each(fanOut, arns, func(arn string) {
		name := awsterms.LastSegment(arn)
		if !slices.Contains(existing, name) {
			found.recordMissing(arn)
			return
		}
		found.recordOutcome(arn, account, nil)
		finds := []func(context.Context, string) ([]Holder, error){c.servicesIn, c.oneOffTasksIn, c.instancesIn}
		parallel.Each(len(finds), finds, func(find func(context.Context, string) ([]Holder, error)) {
			holders, err := find(ctx, name)
			found.addGap([]string{arn}, HoldersUnseen, ignoreNotFound(err))
			for _, holder := range holders {
				found.addHolder(arn, holder)
			}
		})
	})
}

func (c *Client) servicesIn(ctx context.Context, cluster string) (holders []Holder, err error) {
	services, err := c.ecs.services(ctx, cluster)
	for _, service := range services {
		holder := service.holder()
		if !service.active {
			holder.Grip, holder.Note = Loose, "is being deleted"
		}
		if service.active || service.running > 0 {
			holders = append(holders, holder)
		}
	}
	return holders, err
}

func (c *Client) oneOffTasksIn(ctx context.Context, cluster string) (holders []Holder, err error) {
	tasks, err := c.ecs.tasks(ctx, cluster)
	if err != nil {
		// A task that could not be described has no service, and would be mistaken for a one-off task.
		return nil, err
	}
	for _, task := range tasks {
		if task.service == "" {
			holders = append(holders, task.oneOffHolder())
		}
	}
	return holders, nil
}

// instancesIn returns the owners of a cluster's container instances. ECS deregisters an instance when it terminates,
// so an instance holds its cluster for as long as it holds its subnet.
func (c *Client) instancesIn(ctx context.Context, cluster string) ([]Holder, error) {
	arns, listErr := list(listContainerInstances, func(token *string) ([]string, *string, error) {
		page, err := c.ecs.api.ListContainerInstances(ctx, &ecs.ListContainerInstancesInput{
			Cluster: &cluster, NextToken: token,
		})
		if err != nil {
			return nil, nil, err
		}
		return page.ContainerInstanceArns, page.NextToken, nil
	})
	var ids collector[string]
	describeErr := inBatches(arns, ecsPageSize, func(batch []string) error {
		reply, err := c.ecs.api.DescribeContainerInstances(ctx, &ecs.DescribeContainerInstancesInput{
			Cluster: &cluster, ContainerInstances: batch,
		})
		if err != nil {
			return failed(describeContainerInstances, err)
		}
		for _, instance := range reply.ContainerInstances {
			ids.add(aws.ToString(instance.Ec2InstanceId))
		}
		return ecsFailure(describeContainerInstances, reply.Failures)
	})
	owners, traceErr := c.instanceOwners(ctx, ids.items)
	holders := holdersOf(ids.items, func(id string) Holder { return owners[id] })
	return holders, errors.Join(listErr, describeErr, traceErr)
}
