package awsdeps

import (
	"context"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/autoscaling"
	fleettypes "github.com/aws/aws-sdk-go-v2/service/autoscaling/types"
	"github.com/aws/aws-sdk-go-v2/service/ec2"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

var (
	describeTemplateVersions     = reads("ec2:DescribeLaunchTemplateVersions")
	describeLaunchConfigurations = alsoReads("autoscaling:DescribeLaunchConfigurations")
	describeFleets               = reads("autoscaling:DescribeAutoScalingGroups")
)

const (
	templatePageSize = 200
	fleetPageSize    = 100
)

// launchTemplates finds the templates whose latest or default version names a group or subnet.
func (c *Client) launchTemplates(ctx context.Context, ids []string, found *findings) {
	if c.options.BlockersOnly {
		return
	}
	found.miss(ids, DanglersUnseen, pages(describeTemplateVersions, func(token *string) (*string, error) {
		page, err := c.ec2.DescribeLaunchTemplateVersions(ctx, &ec2.DescribeLaunchTemplateVersionsInput{
			Versions: []string{"$Latest", "$Default"}, IncludeManagedResources: aws.Bool(true), MaxResults: aws.Int32(templatePageSize), NextToken: token,
		})
		if err != nil {
			return nil, err
		}
		for _, version := range page.LaunchTemplateVersions {
			data, id := version.LaunchTemplateData, aws.ToString(version.LaunchTemplateId)
			if data == nil {
				continue
			}
			named := data.SecurityGroupIds
			for _, card := range data.NetworkInterfaces {
				named = slices.Concat(named, card.Groups, []string{aws.ToString(card.SubnetId)})
			}
			for _, target := range named {
				found.hold(target, Holder{
					Type: awsterms.LaunchTemplate, ID: id, Name: aws.ToString(version.LaunchTemplateName) + " (" + id + ")", Keys: []string{id},
					Grip: Dangling, Note: "will fail to launch its next instance",
				})
			}
		}
		return page.NextToken, nil
	}))
}

// fleetReferences finds the auto scaling groups that name a target group or subnet.
func (c *Client) fleetReferences(ctx context.Context, ids []string, found *findings) {
	if c.options.BlockersOnly {
		return
	}
	found.miss(ids, DanglersUnseen, c.eachFleet(ctx, func(fleet *fleettypes.AutoScalingGroup, holder Holder) {
		holder.Grip, holder.Note = Dangling, "will fail to launch its next instance"
		for _, target := range append(strings.Split(aws.ToString(fleet.VPCZoneIdentifier), ","), fleet.TargetGroupARNs...) {
			found.hold(target, holder)
		}
	}))
}

func (c *Client) eachFleet(ctx context.Context, visit func(*fleettypes.AutoScalingGroup, Holder)) error {
	return pages(describeFleets, func(token *string) (*string, error) {
		page, err := c.fleets.DescribeAutoScalingGroups(ctx, &autoscaling.DescribeAutoScalingGroupsInput{
			IncludeInstances: aws.Bool(false), MaxRecords: aws.Int32(fleetPageSize), NextToken: token,
		})
		if err != nil {
			return nil, err
		}
		for _, fleet := range page.AutoScalingGroups {
			tags := tagsOf(fleet.Tags, func(tag fleettypes.TagDescription) (_, _ *string) { return tag.Key, tag.Value })
			visit(&fleet, fleetHolder(aws.ToString(fleet.AutoScalingGroupName), tags))
		}
		return page.NextToken, nil
	})
}

// launchConfigurationHolders is the Lookup for launch configuration names.
func launchConfigurationHolders(ctx context.Context, c *Client, names []string, found *findings) {
	parallel.Do(func() {
		listed, err := c.listLaunchConfigurations(ctx, names)
		found.confirm(names, listed, err)
	}, func() {
		found.miss(names, HoldersUnseen, c.eachFleet(ctx, func(fleet *fleettypes.AutoScalingGroup, holder Holder) {
			if strings.HasPrefix(aws.ToString(fleet.Status), "Delete") {
				holder.Grip, holder.Note = Loose, "is being deleted"
			}
			found.hold(aws.ToString(fleet.LaunchConfigurationName), holder)
		}))
	})
}

func (c *Client) listLaunchConfigurations(ctx context.Context, names []string) ([]Occupant, error) {
	const namesPerCall = 50
	var listed collector[Occupant]
	err := inBatches(names, namesPerCall, func(batch []string) error {
		return pages(describeLaunchConfigurations, func(token *string) (*string, error) {
			page, err := c.fleets.DescribeLaunchConfigurations(ctx, &autoscaling.DescribeLaunchConfigurationsInput{LaunchConfigurationNames: batch, NextToken: token})
			if err != nil {
				return nil, err
			}
			for _, configuration := range page.LaunchConfigurations {
				listed.add(named(configuration.LaunchConfigurationName, configuration.LaunchConfigurationARN))
			}
			return page.NextToken, nil
		})
	})
	return listed.items, err
}
