package awsdeps

import (
	"context"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/rds"
	rdstypes "github.com/aws/aws-sdk-go-v2/service/rds/types"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

var describeOptionGroups = addedAction("rds:DescribeOptionGroups")

// optionGroupHolders is the Lookup for RDS option group names. Snapshots hold an option group, as instances do.
func optionGroupHolders(ctx context.Context, c *Client, names []string, found *usageSet) {
	parallel.Do(func() {
		c.lookUpEachByName(ctx, names, found, func(name string) error {
			_, err := c.rds.DescribeOptionGroups(ctx, &rds.DescribeOptionGroupsInput{OptionGroupName: &name})
			return failed(describeOptionGroups, err)
		})
	}, func() {
		instances, err := c.listDBInstances(ctx)
		found.addGap(names, HoldersUnseen, err)
		for _, d := range instances {
			for _, name := range d.optionGroups {
				found.addHolder(name, d.holder)
			}
		}
	}, func() {
		found.addGap(names, HoldersUnseen, eachPage(describeSnapshots, func(token *string) (*string, error) {
			page, err := c.rds.DescribeDBSnapshots(ctx, &rds.DescribeDBSnapshotsInput{Marker: token})
			if err != nil {
				return nil, err
			}
			for i, snapshot := range page.DBSnapshots {
				found.addHolder(aws.ToString(snapshot.OptionGroupName), snapshotHolder(&page.DBSnapshots[i]))
			}
			return page.Marker, nil
		}))
	})
}

func snapshotHolder(snapshot *rdstypes.DBSnapshot) Holder {
	arn := aws.ToString(snapshot.DBSnapshotArn)
	name := aws.ToString(snapshot.DBSnapshotIdentifier)
	holder := databaseHolder(awsterms.DBSnapshot, arn, name, aws.ToString(snapshot.Status))
	if aws.ToString(snapshot.SnapshotType) == "automated" {
		prefix, _, _ := strings.Cut(arn, ":snapshot:")
		holder.Keys = []string{prefix + ":db:" + aws.ToString(snapshot.DBInstanceIdentifier)}
		holder.Pinned = true
		holder.Detail = "automated, and kept until it expires or its database is deleted"
	}
	return holder
}
