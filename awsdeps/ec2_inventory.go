package awsdeps

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"
)

var (
	describeVolumes         = addedAction("ec2:DescribeVolumes")
	describeVolumeSnapshots = addedAction("ec2:DescribeSnapshots")
)

func (c *Client) describeVolumes(ctx context.Context, ids []string) ([]ec2types.Volume, error) {
	fetch := func(filters []ec2types.Filter, token *string) ([]ec2types.Volume, *string, error) {
		page, err := c.ec2.DescribeVolumes(ctx, &ec2.DescribeVolumesInput{Filters: filters, NextToken: token})
		if err != nil {
			return nil, nil, err
		}
		return page.Volumes, page.NextToken, nil
	}
	return listFiltered(describeVolumes, "volume-id", ids, fetch)
}

// volumeInventory takes the ids of EBS volumes. No call says how much of a volume is used.
func volumeInventory(ctx context.Context, c *Client, stores []*dataStore) {
	describe := func() {
		volumes, err := c.describeVolumes(ctx, idsOf(stores))
		ids := func(volume *ec2types.Volume) []*string { return []*string{volume.VolumeId} }
		matchListing(stores, volumes, err, ids, func(store *dataStore, volume *ec2types.Volume) {
			store.Missing = volume.State == ec2types.VolumeStateDeleted
			store.sources = []string{store.ID}
		})
	}
	describeWithBackups(stores, describe, func() ([]backupCopy, error) {
		return c.listVolumeSnapshots(ctx, idsOf(stores))
	})
}

// instanceInventory takes the ids of EC2 instances. It counts the disks that are deleted with an instance, except the
// root disk, which nearly every instance loses by design.
func instanceInventory(ctx context.Context, c *Client, stores []*dataStore) {
	instances, err := c.describeInstances(ctx, idsOf(stores))
	ids := func(instance *ec2types.Instance) []*string { return []*string{instance.InstanceId} }
	matchListing(stores, instances, err, ids, func(store *dataStore, instance *ec2types.Instance) {
		if instance.State != nil && instance.State.Name == ec2types.InstanceStateNameTerminated {
			store.Missing = true
			return
		}
		for _, disk := range instance.BlockDeviceMappings {
			if disk.Ebs == nil || !aws.ToBool(disk.Ebs.DeleteOnTermination) {
				continue
			}
			store.sources = append(store.sources, aws.ToString(disk.Ebs.VolumeId))
			if aws.ToString(disk.DeviceName) != aws.ToString(instance.RootDeviceName) {
				store.Count++
			}
		}
	})
	snapshots, err := c.listVolumeSnapshots(ctx, sourcesOf(stores))
	recordBackups(stores, snapshots, err)
}

func (c *Client) listVolumeSnapshots(ctx context.Context, volumes []string) ([]backupCopy, error) {
	fetch := func(filters []ec2types.Filter, token *string) (copies []backupCopy, _ *string, _ error) {
		// Without an owner, EC2 also searches every public snapshot.
		page, err := c.ec2.DescribeSnapshots(ctx, &ec2.DescribeSnapshotsInput{
			OwnerIds: []string{"self"}, Filters: filters, MaxResults: aws.Int32(ec2PageSize), NextToken: token,
		})
		if err != nil {
			return nil, nil, err
		}
		for _, each := range page.Snapshots {
			if each.State == ec2types.SnapshotStateCompleted {
				copies = append(copies, backupCopy{
					typ: "snapshot", name: each.SnapshotId, taken: each.StartTime, source: each.VolumeId,
				})
			}
		}
		return copies, page.NextToken, nil
	}
	return listFiltered(describeVolumeSnapshots, "volume-id", volumes, fetch)
}
