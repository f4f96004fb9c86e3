package awsdeps

import (
	"cmp"
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/backup"
	backuptypes "github.com/aws/aws-sdk-go-v2/service/backup/types"

	"replaceguard/internal/parallel"
)

type backupAPI struct {
	ListRecoveryPointsByBackupVault operation[backup.ListRecoveryPointsByBackupVaultInput, backup.ListRecoveryPointsByBackupVaultOutput, backup.Options]
	ListRecoveryPointsByResource    operation[backup.ListRecoveryPointsByResourceInput, backup.ListRecoveryPointsByResourceOutput, backup.Options]
}

func newBackupAPI(config aws.Config, settings Settings) backupAPI {
	client := backup.NewFromConfig(config, func(o *backup.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "backup")
		o.APIOptions = append(o.APIOptions, rateLimit{burst: 19, perSecond: 19}.apiOption())
	})
	return backupAPI{client.ListRecoveryPointsByBackupVault, client.ListRecoveryPointsByResource}
}

var (
	listPointsOfVault    = addedAction("backup:ListRecoveryPointsByBackupVault")
	listPointsOfResource = addedAction("backup:ListRecoveryPointsByResource")
)

const (
	recoveryPoint         = "AWS Backup recovery point"
	recoveryPointPageSize = 1000
)

// vaultInventory takes a backup vault's name, and counts its recovery points.
func vaultInventory(ctx context.Context, c *Client, store *dataStore) {
	points := newItemCounter(store)
	err := eachPage(listPointsOfVault, func(token *string) (*string, error) {
		page, err := c.backup.ListRecoveryPointsByBackupVault(ctx, &backup.ListRecoveryPointsByBackupVaultInput{
			BackupVaultName: &store.ID, MaxResults: aws.Int32(recoveryPointPageSize), NextToken: token,
		})
		if err != nil {
			return nil, err
		}
		for _, point := range page.RecoveryPoints {
			points.add(aws.ToString(point.RecoveryPointArn), "")
		}
		return points.nextToken(page.NextToken), nil
	})
	points.finish(err, "ResourceNotFoundException")
}

// withRecoveryPoints adds AWS Backup's recovery points to an inventory. It is for the types whose own service does not
// list them, as DynamoDB does not and RDS does.
func withRecoveryPoints(own inventory) inventory {
	type listing struct {
		store  *dataStore
		points []backupCopy
		err    error
	}
	return func(ctx context.Context, c *Client, stores []*dataStore) {
		var listings collector[listing]
		listPoints := func(store *dataStore) {
			points, err := c.listRecoveryPoints(ctx, store.ARN)
			listings.add(listing{store, points, err})
		}
		// The rate limit bounds these calls. They all start at once, so that their waits for it do not add up.
		parallel.Do(func() { own(ctx, c, stores) }, func() { parallel.Each(len(stores), stores, listPoints) })
		for _, listed := range listings.items {
			listed.store.BackupErr = cmp.Or(listed.store.BackupErr, listed.err)
			for _, point := range listed.points {
				listed.store.considerBackup(point)
			}
		}
	}
}

// listRecoveryPoints returns the recovery points from which a resource can be restored.
func (c *Client) listRecoveryPoints(ctx context.Context, arn string) ([]backupCopy, error) {
	if arn == "" {
		return nil, setupError("the state has no ARN by which to ask AWS Backup")
	}
	if c.lacksEndpoint("backup") {
		return nil, setupError("the provider's `endpoints` has no entry for `backup`")
	}
	points, err := list(listPointsOfResource, func(token *string) (points []backupCopy, _ *string, _ error) {
		page, err := c.backup.ListRecoveryPointsByResource(ctx, &backup.ListRecoveryPointsByResourceInput{
			ResourceArn: &arn, MaxResults: aws.Int32(recoveryPointPageSize), NextToken: token,
		})
		if err != nil {
			return nil, nil, err
		}
		for _, point := range page.RecoveryPoints {
			isAvailable := point.Status == backuptypes.RecoveryPointStatusAvailable
			if isAvailable || point.Status == backuptypes.RecoveryPointStatusCompleted {
				points = append(points, backupCopy{
					typ: recoveryPoint, arn: point.RecoveryPointArn, taken: point.CreationDate,
					vault: point.BackupVaultName,
				})
			}
		}
		return points, page.NextToken, nil
	})
	if errorCode(err) == "ResourceNotFoundException" {
		// AWS Backup has never backed the resource up.
		return points, nil
	}
	return points, err
}
