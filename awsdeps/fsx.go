package awsdeps

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/fsx"
	fsxtypes "github.com/aws/aws-sdk-go-v2/service/fsx/types"
)

type fsxAPI struct {
	DescribeBackups     operation[fsx.DescribeBackupsInput, fsx.DescribeBackupsOutput, fsx.Options]
	DescribeFileSystems operation[fsx.DescribeFileSystemsInput, fsx.DescribeFileSystemsOutput, fsx.Options]
}

func newFSxAPI(config aws.Config, settings Settings) fsxAPI {
	client := fsx.NewFromConfig(config, func(o *fsx.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "fsx")
	})
	return fsxAPI{client.DescribeBackups, client.DescribeFileSystems}
}

var (
	describeFSx        = addedAction("fsx:DescribeFileSystems")
	describeFSxBackups = addedAction("fsx:DescribeBackups")
)

// maxFSxFilterValues is the most values that FSx takes in one filter.
const maxFSxFilterValues = 20

// lastingFSxBackups has the types of backup that outlive their file system, each with its name in messages.
var lastingFSxBackups = map[fsxtypes.BackupType]string{
	fsxtypes.BackupTypeUserInitiated: "user-initiated backup",
	fsxtypes.BackupTypeAwsBackup:     recoveryPoint,
}

// fsxInventory takes the ids of FSx file systems of any type.
func fsxInventory(ctx context.Context, c *Client, stores []*dataStore) {
	describe := func() {
		systems, err := c.describeFSx(ctx)
		ids := func(system *fsxtypes.FileSystem) []*string { return []*string{system.FileSystemId} }
		matchListing(stores, systems, err, ids, func(store *dataStore, _ *fsxtypes.FileSystem) {
			store.sources = []string{store.ID}
		})
	}
	describeWithBackups(stores, describe, func() ([]backupCopy, error) {
		return listInBatches(idsOf(stores), maxFSxFilterValues, func(batch []string) ([]backupCopy, error) {
			return c.listFSxBackups(ctx, batch)
		})
	})
}

func (c *Client) describeFSx(ctx context.Context) ([]fsxtypes.FileSystem, error) {
	return list(describeFSx, func(token *string) ([]fsxtypes.FileSystem, *string, error) {
		page, err := c.fsx.DescribeFileSystems(ctx, &fsx.DescribeFileSystemsInput{NextToken: token})
		if err != nil {
			return nil, nil, err
		}
		return page.FileSystems, page.NextToken, nil
	})
}

func (c *Client) listFSxBackups(ctx context.Context, ids []string) ([]backupCopy, error) {
	filters := []fsxtypes.Filter{{Name: fsxtypes.FilterNameFileSystemId, Values: ids}}
	return list(describeFSxBackups, func(token *string) (copies []backupCopy, _ *string, _ error) {
		page, err := c.fsx.DescribeBackups(ctx, &fsx.DescribeBackupsInput{Filters: filters, NextToken: token})
		if err != nil {
			return nil, nil, err
		}
		for _, each := range page.Backups {
			typ := lastingFSxBackups[each.Type]
			if typ != "" && each.Lifecycle == fsxtypes.BackupLifecycleAvailable && each.FileSystem != nil {
				copies = append(copies, backupCopy{
					typ: typ, name: each.BackupId, arn: each.ResourceARN,
					taken: each.CreationTime, source: each.FileSystem.FileSystemId,
				})
			}
		}
		return copies, page.NextToken, nil
	})
}
