package awsdeps

import (
	"context"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudwatchlogs"
	logstypes "github.com/aws/aws-sdk-go-v2/service/cloudwatchlogs/types"

	"replaceguard/internal/parallel"
)

type logsAPI struct {
	DescribeLogGroups operation[cloudwatchlogs.DescribeLogGroupsInput, cloudwatchlogs.DescribeLogGroupsOutput, cloudwatchlogs.Options]
}

func newLogsAPI(config aws.Config, settings Settings) logsAPI {
	client := cloudwatchlogs.NewFromConfig(config, func(o *cloudwatchlogs.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint,
			"logs", "cloudwatchlog", "cloudwatchlogs")
		o.APIOptions = append(o.APIOptions, rateLimit{burst: 10, perSecond: 9.5}.apiOption())
	})
	return logsAPI{client.DescribeLogGroups}
}

var describeLogGroups = addedAction("logs:DescribeLogGroups")

const logGroupsPerCall = 50

// describeLogGroups takes at most logGroupsPerCall names.
func (c *Client) describeLogGroups(ctx context.Context, names []string) ([]logstypes.LogGroup, error) {
	return list(describeLogGroups, func(token *string) ([]logstypes.LogGroup, *string, error) {
		page, err := c.logs.DescribeLogGroups(ctx, &cloudwatchlogs.DescribeLogGroupsInput{
			LogGroupIdentifiers: names, Limit: aws.Int32(logGroupsPerCall), NextToken: token,
		})
		if err != nil {
			return nil, nil, err
		}
		return page.LogGroups, page.NextToken, nil
	})
}

// logGroupInventory takes log group names. It never calls a group empty, because the stored size lags behind.
func logGroupInventory(ctx context.Context, c *Client, stores []*dataStore) {
	parallel.Each(fanOut, slices.Collect(slices.Chunk(stores, logGroupsPerCall)), func(batch []*dataStore) {
		groups, err := c.describeLogGroups(ctx, idsOf(batch))
		ids := func(group *logstypes.LogGroup) []*string { return []*string{group.LogGroupName} }
		matchListing(batch, groups, err, ids, func(store *dataStore, group *logstypes.LogGroup) {
			store.Bytes, store.Protected = aws.ToInt64(group.StoredBytes), group.DeletionProtectionEnabled
		})
	})
}
