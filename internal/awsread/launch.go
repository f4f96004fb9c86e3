package awsread

import (
	"context"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/autoscaling"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
)

var (
	describeTemplateVersions = reads("ec2:DescribeLaunchTemplateVersions")
	describeFleets           = reads("autoscaling:DescribeAutoScalingGroups")
)

const (
	templatePageSize = 200
	fleetPageSize    = 100
)

// launchTemplates finds the templates whose latest or default version names a group or subnet.
func (c *Client) launchTemplates(ctx context.Context, ids []string, found *Findings) {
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
					Type: LaunchTemplate, ID: id, Name: aws.ToString(version.LaunchTemplateName) + " (" + id + ")", Keys: []string{id},
					Grip: Dangling, Note: "will fail to launch its next instance",
				})
			}
		}
		return page.NextToken, nil
	}))
}

// fleetReferences finds the auto scaling groups that name a target group or subnet.
func (c *Client) fleetReferences(ctx context.Context, ids []string, found *Findings) {
	if c.options.BlockersOnly {
		return
	}
	found.miss(ids, DanglersUnseen, pages(describeFleets, func(token *string) (*string, error) {
		page, err := c.fleets.DescribeAutoScalingGroups(ctx, &autoscaling.DescribeAutoScalingGroupsInput{
			IncludeInstances: aws.Bool(false), MaxRecords: aws.Int32(fleetPageSize), NextToken: token,
		})
		if err != nil {
			return nil, err
		}
		for _, fleet := range page.AutoScalingGroups {
			tags := map[string]string{}
			for _, tag := range fleet.Tags {
				tags[aws.ToString(tag.Key)] = aws.ToString(tag.Value)
			}
			holder := fleetHolder(aws.ToString(fleet.AutoScalingGroupName), func(key string) string { return tags[key] })
			holder.Grip, holder.Note = Dangling, "will fail to launch its next instance"
			for _, target := range append(strings.Split(aws.ToString(fleet.VPCZoneIdentifier), ","), fleet.TargetGroupARNs...) {
				found.hold(target, holder)
			}
		}
		return page.NextToken, nil
	}))
}
