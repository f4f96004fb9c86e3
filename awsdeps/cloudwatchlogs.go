package awsdeps

import (
	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudwatchlogs"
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
