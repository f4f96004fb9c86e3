package awsdeps

import (
	"context"
	"maps"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

var describeSubnets = reads("ec2:DescribeSubnets")

// SubnetHolders is the Lookup for subnet ids.
func SubnetHolders(ctx context.Context, c *Client, ids []string, found *findings) {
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

// LookInsideSubnets adds to a VPC's holders those of its subnets, which a person has to remove first. Other usages stay as they are.
func (c *Client) LookInsideSubnets(ctx context.Context, vpc *Usage) {
	subnets := map[string]Hint{}
	for _, holder := range vpc.Holders {
		if holder.Type == awsterms.Subnet {
			subnets[holder.ID] = Hint{}
		}
	}
	if len(subnets) == 0 {
		return
	}
	const whole = "vpc"
	all, inside := newFindings(map[string]Hint{whole: {}}), c.Hinted(ctx, SubnetHolders, subnets)
	for _, usage := range slices.AppendSeq([]*Usage{vpc}, maps.Values(inside)) {
		all.inherit(whole, usage.Gaps)
		for _, holder := range usage.Holders {
			all.hold(whole, holder)
		}
	}
	vpc.Holders, vpc.Gaps = all.usages[whole].Holders, all.usages[whole].Gaps
	vpc.sort()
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
	return listFiltered(describeSubnets, by, ids, func(filters []ec2types.Filter, token *string) ([]ec2types.Subnet, *string, error) {
		page, err := c.ec2.DescribeSubnets(ctx, &ec2.DescribeSubnetsInput{Filters: filters, MaxResults: aws.Int32(ec2PageSize), NextToken: token})
		if err != nil {
			return nil, nil, err
		}
		return page.Subnets, page.NextToken, nil
	})
}
