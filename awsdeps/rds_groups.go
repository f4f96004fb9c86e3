package awsdeps

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/service/rds"

	"replaceguard/internal/parallel"
)

var (
	describeSubnetGroups           = originalAction("rds:DescribeDBSubnetGroups")
	describeParameterGroups        = originalAction("rds:DescribeDBParameterGroups")
	describeClusterParameterGroups = originalAction("rds:DescribeDBClusterParameterGroups")
)

// DBSubnetGroupHolders is the Lookup for DB subnet group names.
func DBSubnetGroupHolders(ctx context.Context, c *Client, names []string, found *usageSet) {
	hold := func(d database) { found.addHolder(d.subnetGroup, d.networkHolder()) }
	c.dbGroupHolders(ctx, names, found, DBSubnetGroupNames, hold, c.listDBInstances, c.listDBClusters)
}

// DBParameterGroupHolders is the Lookup for DB parameter group names.
func DBParameterGroupHolders(ctx context.Context, c *Client, names []string, found *usageSet) {
	c.dbGroupHolders(ctx, names, found, DBParameterGroupNames, found.addParameterGroupHolder, c.listDBInstances)
}

// DBClusterParameterGroupHolders is the Lookup for DB cluster parameter group names.
func DBClusterParameterGroupHolders(ctx context.Context, c *Client, names []string, found *usageSet) {
	c.dbGroupHolders(ctx, names, found, DBClusterParameterGroupNames, found.addParameterGroupHolder, c.listDBClusters)
}

func (f *usageSet) addParameterGroupHolder(d database) {
	for _, name := range d.parameterGroups {
		f.addHolder(name, d.holder)
	}
}

// dbGroupHolders is the body of the Lookups in this file. The census says which groups exist, and hold is called for
// every database in the lists.
func (c *Client) dbGroupHolders(ctx context.Context, names []string, found *usageSet,
	census Census, hold func(database), lists ...func(context.Context) ([]database, error),
) {
	tasks := []func(){func() {
		listed, err := census(ctx, c, nil)
		found.recordListing(names, listed, err)
	}}
	for _, list := range lists {
		tasks = append(tasks, func() {
			databases, err := list(ctx)
			found.addGap(names, HoldersUnseen, err)
			for _, d := range databases {
				hold(d)
			}
		})
	}
	parallel.Do(tasks...)
}

// DBSubnetGroupNames is the Census of DB subnet groups.
func DBSubnetGroupNames(ctx context.Context, c *Client, _ []string) (occupants []Occupant, err error) {
	err = eachPage(describeSubnetGroups, func(token *string) (*string, error) {
		page, err := c.rds.DescribeDBSubnetGroups(ctx, &rds.DescribeDBSubnetGroupsInput{Marker: token})
		if err != nil {
			return nil, err
		}
		for _, group := range page.DBSubnetGroups {
			occupants = append(occupants, namedOccupant(group.DBSubnetGroupName, group.DBSubnetGroupArn))
		}
		return page.Marker, nil
	})
	return occupants, err
}

// DBParameterGroupNames is the Census of DB parameter groups.
func DBParameterGroupNames(ctx context.Context, c *Client, _ []string) (occupants []Occupant, err error) {
	err = eachPage(describeParameterGroups, func(token *string) (*string, error) {
		page, err := c.rds.DescribeDBParameterGroups(ctx, &rds.DescribeDBParameterGroupsInput{Marker: token})
		if err != nil {
			return nil, err
		}
		for _, group := range page.DBParameterGroups {
			occupants = append(occupants, namedOccupant(group.DBParameterGroupName, group.DBParameterGroupArn))
		}
		return page.Marker, nil
	})
	return occupants, err
}

// DBClusterParameterGroupNames is the Census of DB cluster parameter groups.
func DBClusterParameterGroupNames(ctx context.Context, c *Client, _ []string) (occupants []Occupant, err error) {
	err = eachPage(describeClusterParameterGroups, func(token *string) (*string, error) {
		page, err := c.rds.DescribeDBClusterParameterGroups(ctx, &rds.DescribeDBClusterParameterGroupsInput{
			Marker: token,
		})
		if err != nil {
			return nil, err
		}
		for _, group := range page.DBClusterParameterGroups {
			occupant := namedOccupant(group.DBClusterParameterGroupName, group.DBClusterParameterGroupArn)
			occupants = append(occupants, occupant)
		}
		return page.Marker, nil
	})
	return occupants, err
}
