package awsread

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"

	"replaceguard/internal/parallel"
)

var describeSubnets = reads("ec2:DescribeSubnets")

// SubnetHolders is the Lookup for subnet ids.
func SubnetHolders(ctx context.Context, c *Client, ids []string, found *Findings) {
	parallel.Do(
		func() {
			subnets, err := c.listSubnets(ctx, "subnet-id", ids)
			found.confirm(ids, subnets, err)
		},
		func() { c.interfaceHolders(ctx, "subnet-id", ids, found) },
		func() { c.launchTemplates(ctx, ids, found) },
		func() { c.fleetReferences(ctx, ids, found) },
	)
}

// SubnetRanges is the Census of subnets, with one occupant for each IPv4 or IPv6 range.
func SubnetRanges(ctx context.Context, c *Client, vpcs []string) ([]Occupant, error) {
	return c.listSubnets(ctx, "vpc-id", distinct(vpcs))
}

func (c *Client) listSubnets(ctx context.Context, by string, ids []string) ([]Occupant, error) {
	var ranges collector[Occupant]
	err := inBatches(ids, filterValues, func(batch []string) error {
		return pages(describeSubnets, func(token *string) (*string, error) {
			page, err := c.ec2.DescribeSubnets(ctx, &ec2.DescribeSubnetsInput{
				Filters: filter(by, batch), MaxResults: aws.Int32(ec2PageSize), NextToken: token,
			})
			if err != nil {
				return nil, err
			}
			for _, subnet := range page.Subnets {
				id, vpc, owner := aws.ToString(subnet.SubnetId), aws.ToString(subnet.VpcId), aws.ToString(subnet.OwnerId)
				ranges.add(Occupant{id, vpc, aws.ToString(subnet.CidrBlock), owner})
				for _, block := range subnet.Ipv6CidrBlockAssociationSet {
					if block.Ipv6CidrBlockState != nil && block.Ipv6CidrBlockState.State == "associated" {
						ranges.add(Occupant{id, vpc, aws.ToString(block.Ipv6CidrBlock), owner})
					}
				}
			}
			return page.NextToken, nil
		})
	})
	return ranges.items, err
}
