package awsdeps

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/efs"
	efstypes "github.com/aws/aws-sdk-go-v2/service/efs/types"
)

type efsAPI struct {
	DescribeFileSystems operation[efs.DescribeFileSystemsInput, efs.DescribeFileSystemsOutput, efs.Options]
}

func newEFSAPI(config aws.Config, settings Settings) efsAPI {
	client := efs.NewFromConfig(config, func(o *efs.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "efs")
	})
	return efsAPI{client.DescribeFileSystems}
}

var describeEFS = addedAction("elasticfilesystem:DescribeFileSystems")

// efsInventory takes the ids of EFS file systems. It never calls one empty, because the size can be hours old.
func efsInventory(ctx context.Context, c *Client, stores []*dataStore) {
	systems, err := c.describeEFS(ctx)
	ids := func(system *efstypes.FileSystemDescription) []*string { return []*string{system.FileSystemId} }
	matchListing(stores, systems, err, ids, func(store *dataStore, system *efstypes.FileSystemDescription) {
		if system.SizeInBytes != nil {
			store.Bytes = system.SizeInBytes.Value
		}
		if protection := system.FileSystemProtection; protection != nil {
			// Only the destination of a replication is in this state.
			const replicating = efstypes.ReplicationOverwriteProtectionReplicating
			store.Replica = new(protection.ReplicationOverwriteProtection == replicating)
		}
	})
}

func (c *Client) describeEFS(ctx context.Context) ([]efstypes.FileSystemDescription, error) {
	return list(describeEFS, func(token *string) ([]efstypes.FileSystemDescription, *string, error) {
		page, err := c.efs.DescribeFileSystems(ctx, &efs.DescribeFileSystemsInput{Marker: token})
		if err != nil {
			return nil, nil, err
		}
		return page.FileSystems, page.NextMarker, nil
	})
}
