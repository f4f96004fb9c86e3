package awsdeps

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/arn"
	"github.com/aws/aws-sdk-go-v2/service/sts"
	"github.com/aws/smithy-go"
)

// Options tune the lookups of one run.
type Options struct {
	// IdleScan is how long to search ECS for services that name a resource but run no task. Zero turns it off.
	IdleScan time.Duration
	// BlockersOnly skips every lookup of references that merely dangle.
	BlockersOnly bool
	// LikelyClusters are ECS clusters to search first, by name or ARN.
	LikelyClusters []string
}

// Client reads one account and region. It remembers account-wide lists, so it serves one run.
type Client struct {
	Region string

	options Options

	acm         acmAPI
	autoscaling autoscalingAPI
	batch       batchAPI
	dynamodb    dynamodbAPI
	ec2         ec2API
	ecr         ecrAPI
	ecs         *ecsCache
	elasticache elasticacheAPI
	elb         elbAPI
	eventbridge eventbridgeAPI
	iam         iamAPI
	lambda      lambdaAPI
	logs        logsAPI
	rds         rdsAPI
	route53     route53API
	s3          s3API
	secrets     secretsAPI
	sts         stsAPI
	tagging     taggingAPI

	account      memo[string]
	vpcFunctions memo[[]vpcFunction]
	// lacksTaggingEndpoint is set when the settings have custom endpoints, but none for the tagging API.
	lacksTaggingEndpoint bool
	taggingFailed        atomic.Bool
}

// Connect resolves the settings' credentials and returns a client that uses them.
func Connect(ctx context.Context, settings Settings, options Options) (*Client, error) {
	config, err := settings.load(ctx)
	if err != nil {
		return nil, err
	}
	// Asking now turns one failure for each call into one for the run.
	if _, err := config.Credentials.Retrieve(ctx); err != nil {
		return nil, credentialsError(ctx, err)
	}
	return &Client{
		Region:  config.Region,
		options: options,

		acm:         newACMAPI(config, settings),
		autoscaling: newAutoScalingAPI(config, settings),
		batch:       newBatchAPI(config, settings),
		dynamodb:    newDynamoDBAPI(config, settings),
		ec2:         newEC2API(config, settings),
		ecr:         newECRAPI(config, settings),
		ecs:         newECSCache(newECSAPI(config, settings)),
		elasticache: newElastiCacheAPI(config, settings),
		elb:         newELBAPI(config, settings),
		eventbridge: newEventBridgeAPI(config, settings),
		iam:         newIAMAPI(config, settings),
		lambda:      newLambdaAPI(config, settings),
		logs:        newLogsAPI(config, settings),
		rds:         newRDSAPI(config, settings),
		route53:     newRoute53API(config, settings),
		s3:          newS3API(config, settings),
		secrets:     newSecretsAPI(config, settings),
		sts:         newSTSAPI(config, settings),
		tagging:     newTaggingAPI(config, settings),

		lacksTaggingEndpoint: lacksTaggingEndpoint(settings),
	}, nil
}

func credentialsError(ctx context.Context, err error) error {
	// In a chain of roles each call wraps the failure of the one before, so the innermost is the cause.
	var innermost *smithy.OperationError
	for cause := err; errors.As(cause, &innermost); {
		cause = innermost.Err
	}
	switch {
	case innermost != nil && innermost.ServiceID == sts.ServiceID && (errorCode(err) != "" || networkFailure(err) != "" || isUnreadable(err)):
		return &callError{Action("sts:" + innermost.OperationName), err}
	case ctx.Err() != nil:
		return ctx.Err()
	}
	return setupError("no usable AWS credentials were found: give the pack those that the provider uses, or log in again")
}

func accountOf(resource *string) string {
	parsed, _ := arn.Parse(aws.ToString(resource))
	return parsed.AccountID
}

func (c *Client) arn(service, account, resource string) string {
	return arn.ARN{Partition: partition(c.Region), Service: service, Region: c.Region, AccountID: account, Resource: resource}.String()
}
