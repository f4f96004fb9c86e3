package awsdeps

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/rds"

	"replaceguard/internal/parallel"
)

var (
	describeSubnetGroups           = reads("rds:DescribeDBSubnetGroups")
	describeParameterGroups        = reads("rds:DescribeDBParameterGroups")
	describeClusterParameterGroups = reads("rds:DescribeDBClusterParameterGroups")
)

// DBSubnetGroupHolders is the Lookup for DB subnet group names.
func DBSubnetGroupHolders(ctx context.Context, c *Client, names []string, found *findings) {
	hold := func(d database) { found.hold(d.subnetGroup, d.networkHolder()) }
	c.dbGroupHolders(ctx, names, found, DBSubnetGroupNames, hold, c.listDBInstances, c.listDBClusters)
}

// DBParameterGroupHolders is the Lookup for DB parameter group names.
func DBParameterGroupHolders(ctx context.Context, c *Client, names []string, found *findings) {
	c.dbGroupHolders(ctx, names, found, DBParameterGroupNames, found.holdParameters, c.listDBInstances)
}

// DBClusterParameterGroupHolders is the Lookup for DB cluster parameter group names.
func DBClusterParameterGroupHolders(ctx context.Context, c *Client, names []string, found *findings) {
	c.dbGroupHolders(ctx, names, found, DBClusterParameterGroupNames, found.holdParameters, c.listDBClusters)
}

func (f *findings) holdParameters(d database) {
	for _, name := range d.parameterGroups {
		f.hold(name, d.holder)
	}
}

func (c *Client) dbGroupHolders(ctx context.Context, names []string, found *findings,
	census Census, hold func(database), lists ...func(context.Context) ([]database, error),
) {
	tasks := []func(){func() {
		listed, err := census(ctx, c, nil)
		found.confirm(names, listed, err)
	}}
	for _, list := range lists {
		tasks = append(tasks, func() {
			databases, err := list(ctx)
			found.miss(names, HoldersUnseen, err)
			for _, d := range databases {
				hold(d)
			}
		})
	}
	parallel.Do(tasks...)
}

// named is the occupant for a group whose id is its name.
func named(name, arn *string) Occupant {
	return Occupant{ID: aws.ToString(name), Claim: aws.ToString(name), owner: accountOf(arn)}
}

// DBSubnetGroupNames is the Census of DB subnet groups.
func DBSubnetGroupNames(ctx context.Context, c *Client, _ []string) (occupants []Occupant, err error) {
	err = pages(describeSubnetGroups, func(token *string) (*string, error) {
		page, err := c.rds.DescribeDBSubnetGroups(ctx, &rds.DescribeDBSubnetGroupsInput{Marker: token})
		if err != nil {
			return nil, err
		}
		for _, group := range page.DBSubnetGroups {
			occupants = append(occupants, named(group.DBSubnetGroupName, group.DBSubnetGroupArn))
		}
		return page.Marker, nil
	})
	return occupants, err
}

// DBParameterGroupNames is the Census of DB parameter groups.
func DBParameterGroupNames(ctx context.Context, c *Client, _ []string) (occupants []Occupant, err error) {
	err = pages(describeParameterGroups, func(token *string) (*string, error) {
		page, err := c.rds.DescribeDBParameterGroups(ctx, &rds.DescribeDBParameterGroupsInput{Marker: token})
		if err != nil {
			return nil, err
		}
		for _, group := range page.DBParameterGroups {
			occupants = append(occupants, named(group.DBParameterGroupName, group.DBParameterGroupArn))
		}
		return page.Marker, nil
	})
	return occupants, err
}

// DBClusterParameterGroupNames is the Census of DB cluster parameter groups.
func DBClusterParameterGroupNames(ctx context.Context, c *Client, _ []string) (occupants []Occupant, err error) {
	err = pages(describeClusterParameterGroups, func(token *string) (*string, error) {
		page, err := c.rds.DescribeDBClusterParameterGroups(ctx, &rds.DescribeDBClusterParameterGroupsInput{Marker: token})
		if err != nil {
			return nil, err
		}
		for _, group := range page.DBClusterParameterGroups {
			occupants = append(occupants, named(group.DBClusterParameterGroupName, group.DBClusterParameterGroupArn))
		}
		return page.Marker, nil
	})
	return occupants, err
}
