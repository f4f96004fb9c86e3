package awsdeps

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"replaceguard/internal/parallel"
)

var describeSubnets = originalAction("ec2:DescribeSubnets")

// SubnetHolders is the Lookup for subnet ids.
func SubnetHolders(ctx context.Context, c *Client, ids []string, found *usageSet) {
	parallel.Do(
		func() {
			subnets, err := c.listSubnets(ctx, "subnet-id", ids)
			found.recordListing(ids, subnets, err)
		},
		func() { c.interfaceHolders(ctx, "subnet-id", ids, found) },
		func() { c.launchTemplateReferences(ctx, ids, found) },
		func() { c.autoScalingGroupReferences(ctx, ids, found) },
	)
}

// SubnetRanges is the Census of subnets, with one occupant for each IPv4 or IPv6 range.
func SubnetRanges(ctx context.Context, c *Client, vpcs []string) ([]Occupant, error) {
	return c.listSubnets(ctx, "vpc-id", distinct(vpcs))
}

func (c *Client) listSubnets(ctx context.Context, by string, ids []string) (ranges []Occupant, err error) {
	subnets, err := c.describeSubnets(ctx, by, ids)
	for _, subnet := range subnets {
		id, vpc, owner := aws.ToString(subnet.SubnetId), aws.ToString(subnet.VpcId), aws.ToString(subnet.OwnerId)
		ranges = append(ranges, Occupant{id, vpc, aws.ToString(subnet.CidrBlock), owner})
		for _, block := range subnet.Ipv6CidrBlockAssociationSet {
			if block.Ipv6CidrBlockState != nil && block.Ipv6CidrBlockState.State == "associated" {
				ranges = append(ranges, Occupant{id, vpc, aws.ToString(block.Ipv6CidrBlock), owner})
			}
		}
	}
	return ranges, err
}

func (c *Client) describeSubnets(ctx context.Context, by string, ids []string) ([]ec2types.Subnet, error) {
	fetch := func(filters []ec2types.Filter, token *string) ([]ec2types.Subnet, *string, error) {
		page, err := c.ec2.DescribeSubnets(ctx, &ec2.DescribeSubnetsInput{
			Filters: filters, MaxResults: aws.Int32(ec2PageSize), NextToken: token,
		})
		if err != nil {
			return nil, nil, err
		}
		return page.Subnets, page.NextToken, nil
	}
	return listFiltered(describeSubnets, by, ids, fetch)
}
