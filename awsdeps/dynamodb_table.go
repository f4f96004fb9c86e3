package awsdeps

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb"

	"replaceguard/internal/parallel"
)

type dynamodbAPI struct {
	DescribeTable operation[dynamodb.DescribeTableInput, dynamodb.DescribeTableOutput, dynamodb.Options]
}

func newDynamoDBAPI(config aws.Config, settings Settings) dynamodbAPI {
	client := dynamodb.NewFromConfig(config, func(o *dynamodb.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "dynamodb")
	})
	return dynamodbAPI{client.DescribeTable}
}

var describeTable = addedAction("dynamodb:DescribeTable")

// tableHolders is the Lookup for DynamoDB table names. The only holder that it looks for is deletion protection.
func tableHolders(ctx context.Context, c *Client, names []string, found *usageSet) {
	parallel.Each(fanOut, names, func(name string) {
		reply, err := c.dynamodb.DescribeTable(ctx, &dynamodb.DescribeTableInput{TableName: &name})
		if err == nil && reply.Table == nil {
			err = errNotAWS
		}
		if err != nil {
			found.recordOutcome(name, "", failed(describeTable, err))
			return
		}
		found.recordOutcome(name, accountOf(reply.Table.TableArn), nil)
		if aws.ToBool(reply.Table.DeletionProtectionEnabled) {
			found.addHolder(name, deletionProtection)
		}
	})
}
