package awsdeps

import (
	"context"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"

	"replaceguard/internal/awsterms"
)

var describeTemplateVersions = originalAction("ec2:DescribeLaunchTemplateVersions")

const templatePageSize = 200

// launchTemplateReferences finds the launch templates whose latest or default version refers to a security group or
// subnet. They are Dangling holders, because AWS allows the delete.
func (c *Client) launchTemplateReferences(ctx context.Context, ids []string, found *usageSet) {
	if c.options.BlockersOnly {
		return
	}
	found.addGap(ids, DanglersUnseen, eachPage(describeTemplateVersions, func(token *string) (*string, error) {
		page, err := c.ec2.DescribeLaunchTemplateVersions(ctx, &ec2.DescribeLaunchTemplateVersionsInput{
			Versions: []string{"$Latest", "$Default"}, IncludeManagedResources: aws.Bool(true),
			MaxResults: aws.Int32(templatePageSize), NextToken: token,
		})
		if err != nil {
			return nil, err
		}
		for _, version := range page.LaunchTemplateVersions {
			data, id := version.LaunchTemplateData, aws.ToString(version.LaunchTemplateId)
			if data == nil {
				continue
			}
			referenced := data.SecurityGroupIds
			for _, card := range data.NetworkInterfaces {
				referenced = slices.Concat(referenced, card.Groups, []string{aws.ToString(card.SubnetId)})
			}
			for _, target := range referenced {
				found.addHolder(target, Holder{
					Type: awsterms.LaunchTemplate, ID: id, Keys: []string{id},
					Name: aws.ToString(version.LaunchTemplateName) + " (" + id + ")",
					Grip: Dangling, Note: "will fail to launch its next instance",
				})
			}
		}
		return page.NextToken, nil
	}))
}
