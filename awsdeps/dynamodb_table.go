package awsdeps

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	dynamodbtypes "github.com/aws/aws-sdk-go-v2/service/dynamodb/types"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

type dynamodbAPI struct {
	DescribeTable operation[dynamodb.DescribeTableInput, dynamodb.DescribeTableOutput, dynamodb.Options]
	ListBackups   operation[dynamodb.ListBackupsInput, dynamodb.ListBackupsOutput, dynamodb.Options]
}

func newDynamoDBAPI(config aws.Config, settings Settings) dynamodbAPI {
	client := dynamodb.NewFromConfig(config, func(o *dynamodb.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "dynamodb")
	})
	return dynamodbAPI{client.DescribeTable, client.ListBackups}
}

var (
	describeTable    = addedAction("dynamodb:DescribeTable")
	listTableBackups = addedAction("dynamodb:ListBackups")
)

func (c *Client) describeTable(ctx context.Context, name string) (*dynamodbtypes.TableDescription, error) {
	reply, err := c.dynamodb.DescribeTable(ctx, &dynamodb.DescribeTableInput{TableName: &name})
	if err == nil && reply.Table == nil {
		err = errNotAWS
	}
	if err != nil {
		return nil, failed(describeTable, err)
	}
	return reply.Table, nil
}

// tableHolders is the Lookup for DynamoDB table names. The only holder that it looks for is deletion protection.
func tableHolders(ctx context.Context, c *Client, names []string, found *usageSet) {
	parallel.Each(fanOut, names, func(name string) {
		table, err := c.describeTable(ctx, name)
		if err != nil {
			found.recordOutcome(name, "", err)
			return
		}
		found.recordOutcome(name, accountOf(table.TableArn), nil)
		if aws.ToBool(table.DeletionProtectionEnabled) {
			found.addHolder(name, deletionProtection)
		}
	})
}

// tableInventory takes table names. It never calls a table empty, because DynamoDB counts only every six hours.
func tableInventory(ctx context.Context, c *Client, stores []*dataStore) {
	describe := func(store *dataStore) {
		table, err := c.describeTable(ctx, store.ID)
		if store.recordError(err, "ResourceNotFoundException") {
			return
		}
		store.Count, store.Precision = aws.ToInt64(table.ItemCount), awsterms.About
		store.Bytes = aws.ToInt64(table.TableSizeBytes)
		store.Protected = table.DeletionProtectionEnabled
		store.sources = []string{store.ID}
		store.uniqueID, store.created = aws.ToString(table.TableId), aws.ToTime(table.CreationDateTime)
	}
	describeWithBackups(stores,
		func() { parallel.Each(wideFanOut, stores, describe) },
		func() ([]backupCopy, error) { return c.listTableBackups(ctx, idsOf(stores)) })
}

// listTableBackups returns the backups that users took. DynamoDB allows five such calls a second, so for several tables
// it lists the whole region once.
func (c *Client) listTableBackups(ctx context.Context, names []string) ([]backupCopy, error) {
	input := &dynamodb.ListBackupsInput{}
	if len(names) == 1 {
		input.TableName = &names[0]
	}
	return list(listTableBackups, func(token *string) (copies []backupCopy, _ *string, _ error) {
		input.ExclusiveStartBackupArn = token
		page, err := c.dynamodb.ListBackups(ctx, input)
		if err != nil {
			return nil, nil, err
		}
		for _, each := range page.BackupSummaries {
			if each.BackupStatus == dynamodbtypes.BackupStatusAvailable {
				copies = append(copies, backupCopy{
					typ: "on-demand backup", name: each.BackupName, arn: each.BackupArn,
					taken: each.BackupCreationDateTime, source: each.TableName, sourceUniqueID: each.TableId,
				})
			}
		}
		return copies, page.LastEvaluatedBackupArn, nil
	})
}
