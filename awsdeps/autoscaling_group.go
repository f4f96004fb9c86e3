package awsdeps

import (
	"context"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/autoscaling"
	autoscalingtypes "github.com/aws/aws-sdk-go-v2/service/autoscaling/types"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

type autoscalingAPI struct {
	DescribeAutoScalingGroups    operation[autoscaling.DescribeAutoScalingGroupsInput, autoscaling.DescribeAutoScalingGroupsOutput, autoscaling.Options]
	DescribeLaunchConfigurations operation[autoscaling.DescribeLaunchConfigurationsInput, autoscaling.DescribeLaunchConfigurationsOutput, autoscaling.Options]
}

func newAutoScalingAPI(config aws.Config, settings Settings) autoscalingAPI {
	client := autoscaling.NewFromConfig(config, func(o *autoscaling.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "autoscaling")
	})
	return autoscalingAPI{client.DescribeAutoScalingGroups, client.DescribeLaunchConfigurations}
}

var (
	describeLaunchConfigurations = addedAction("autoscaling:DescribeLaunchConfigurations")
	describeAutoScalingGroups    = originalAction("autoscaling:DescribeAutoScalingGroups")
)

const autoScalingPageSize = 100

// autoScalingGroupReferences finds the Auto Scaling groups that refer to a target group or subnet. They are Dangling
// holders, because AWS allows the delete.
func (c *Client) autoScalingGroupReferences(ctx context.Context, ids []string, found *usageSet) {
	if c.options.BlockersOnly {
		return
	}
	err := c.eachAutoScalingGroup(ctx, func(group *autoscalingtypes.AutoScalingGroup, holder Holder) {
		holder.Grip, holder.Note = Dangling, "will fail to launch its next instance"
		subnets := strings.Split(aws.ToString(group.VPCZoneIdentifier), ",")
		for _, target := range append(subnets, group.TargetGroupARNs...) {
			found.addHolder(target, holder)
		}
	})
	found.addGap(ids, DanglersUnseen, err)
}

func (c *Client) eachAutoScalingGroup(ctx context.Context, visit func(*autoscalingtypes.AutoScalingGroup, Holder)) error {
	return eachPage(describeAutoScalingGroups, func(token *string) (*string, error) {
		page, err := c.autoscaling.DescribeAutoScalingGroups(ctx, &autoscaling.DescribeAutoScalingGroupsInput{
			IncludeInstances: aws.Bool(false), MaxRecords: aws.Int32(autoScalingPageSize), NextToken: token,
		})
		if err != nil {
			return nil, err
		}
		for _, group := range page.AutoScalingGroups {
			tags := tagsOf(group.Tags, func(tag autoscalingtypes.TagDescription) (_, _ *string) {
				return tag.Key, tag.Value
			})
			visit(&group, autoScalingGroupHolder(aws.ToString(group.AutoScalingGroupName), tags))
		}
		return page.NextToken, nil
	})
}

// launchConfigurationHolders is the Lookup for launch configuration names.
func launchConfigurationHolders(ctx context.Context, c *Client, names []string, found *usageSet) {
	parallel.Do(func() {
		listed, err := c.listLaunchConfigurations(ctx, names)
		found.recordListing(names, listed, err)
	}, func() {
		err := c.eachAutoScalingGroup(ctx, func(group *autoscalingtypes.AutoScalingGroup, holder Holder) {
			if strings.HasPrefix(aws.ToString(group.Status), "Delete") {
				holder.Grip, holder.Note = Loose, "is being deleted"
			}
			found.addHolder(aws.ToString(group.LaunchConfigurationName), holder)
		})
		found.addGap(names, HoldersUnseen, err)
	})
}

func (c *Client) listLaunchConfigurations(ctx context.Context, names []string) ([]Occupant, error) {
	const namesPerCall = 50
	var listed collector[Occupant]
	err := inBatches(names, namesPerCall, func(batch []string) error {
		return eachPage(describeLaunchConfigurations, func(token *string) (*string, error) {
			page, err := c.autoscaling.DescribeLaunchConfigurations(ctx, &autoscaling.DescribeLaunchConfigurationsInput{
				LaunchConfigurationNames: batch, NextToken: token,
			})
			if err != nil {
				return nil, err
			}
			for _, configuration := range page.LaunchConfigurations {
				listed.add(namedOccupant(configuration.LaunchConfigurationName, configuration.LaunchConfigurationARN))
			}
			return page.NextToken, nil
		})
	})
	return listed.items, err
}

// autoScalingGroupHolder describes an Auto Scaling group. If its tags name an EKS node group, that node group
// controls it and so is its first key.
func autoScalingGroupHolder(name string, tags tagSet) Holder {
	holder := Holder{Type: awsterms.AutoScalingGroup, ID: name, Name: name}
	if nodes := tags["eks:nodegroup-name"]; nodes != "" {
		holder.Keys = []string{awsterms.NodeGroupKey + tags["eks:cluster-name"] + ":" + nodes}
	}
	holder.Keys = append(holder.Keys, awsterms.AutoScalingGroupKey+name)
	return holder.withOrigin(tags.origin())
}
