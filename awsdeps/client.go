package awsdeps

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	rdstypes "github.com/aws/aws-sdk-go-v2/service/rds/types"
	"github.com/aws/aws-sdk-go-v2/service/sts"
	"github.com/aws/smithy-go"
)

// Options tune the lookups of one run.
type Options struct {
	// IdleScan is how long to search ECS for services that refer to a resource but run no task. Zero turns the
	// search off.
	IdleScan time.Duration
	// BlockersOnly skips the calls that can find only Dangling holders, such as launch templates.
	BlockersOnly bool
	// LikelyClusters are ECS clusters to search first, by name or ARN.
	LikelyClusters []string
}

// Client reads one account and region, and is safe for concurrent use. It caches long lists, such as the services of
// an ECS cluster, and never refreshes them, so connect again for each run.
type Client struct {
	Region string

	options Options

	acm         acmAPI
	autoscaling autoscalingAPI
	backup      backupAPI
	batch       batchAPI
	codecommit  codecommitAPI
	cognito     cognitoAPI
	dynamodb    dynamodbAPI
	ec2         ec2API
	ecr         ecrAPI
	ecs         *ecsCache
	efs         efsAPI
	elasticache elasticacheAPI
	elb         elbAPI
	eventbridge eventbridgeAPI
	fsx         fsxAPI
	glue        glueAPI
	iam         iamAPI
	kms         kmsAPI
	lambda      lambdaAPI
	logs        logsAPI
	memorydb    memorydbAPI
	quotas      quotasAPI
	rds         rdsAPI
	redshift    redshiftAPI
	route53     route53API
	s3          s3API
	secrets     secretsAPI
	serverless  redshiftServerlessAPI
	sqs         sqsAPI
	sts         stsAPI
	tagging     taggingAPI

	account        memo[string]
	vpcFunctions   memo[[]vpcFunction]
	setups         memo[setups]
	quotaValues    memo[int]
	engineVersions memo[rdstypes.DBEngineVersion]
	// lacksEndpoint is the method of that name of the client's settings.
	lacksEndpoint func(names ...string) bool

	taggingFailed atomic.Bool
}

// Connect resolves the settings' credentials and returns a client that uses them.
func Connect(ctx context.Context, settings Settings, options Options) (*Client, error) {
	config, err := settings.load(ctx)
	if err != nil {
		return nil, err
	}
	// Retrieving the credentials now reports a bad login once, and not once for each later call.
	if _, err := config.Credentials.Retrieve(ctx); err != nil {
		return nil, credentialsError(ctx, err)
	}
	return &Client{
		Region:  config.Region,
		options: options,

		acm:         newACMAPI(config, settings),
		autoscaling: newAutoScalingAPI(config, settings),
		backup:      newBackupAPI(config, settings),
		batch:       newBatchAPI(config, settings),
		codecommit:  newCodeCommitAPI(config, settings),
		cognito:     newCognitoAPI(config, settings),
		dynamodb:    newDynamoDBAPI(config, settings),
		ec2:         newEC2API(config, settings),
		ecr:         newECRAPI(config, settings),
		ecs:         newECSCache(newECSAPI(config, settings)),
		efs:         newEFSAPI(config, settings),
		elasticache: newElastiCacheAPI(config, settings),
		elb:         newELBAPI(config, settings),
		eventbridge: newEventBridgeAPI(config, settings),
		fsx:         newFSxAPI(config, settings),
		glue:        newGlueAPI(config, settings),
		iam:         newIAMAPI(config, settings),
		kms:         newKMSAPI(config, settings),
		lambda:      newLambdaAPI(config, settings),
		logs:        newLogsAPI(config, settings),
		memorydb:    newMemoryDBAPI(config, settings),
		quotas:      newQuotasAPI(config, settings),
		rds:         newRDSAPI(config, settings),
		redshift:    newRedshiftAPI(config, settings),
		route53:     newRoute53API(config, settings),
		s3:          newS3API(config, settings),
		secrets:     newSecretsAPI(config, settings),
		serverless:  newRedshiftServerlessAPI(config, settings),
		sqs:         newSQSAPI(config, settings),
		sts:         newSTSAPI(config, settings),
		tagging:     newTaggingAPI(config, settings),

		lacksEndpoint: settings.lacksEndpoint,
	}, nil
}

// credentialsError names the STS call that failed, if STS is why there are no credentials.
func credentialsError(ctx context.Context, err error) error {
	// In a chain of roles, each call wraps the failure of the call before it, so the innermost error is the cause.
	var innermost *smithy.OperationError
	for cause := err; errors.As(cause, &innermost); {
		cause = innermost.Err
	}
	calledSTS := innermost != nil && innermost.ServiceID == sts.ServiceID
	explainable := errorCode(err) != "" || networkFailure(err) != "" || isUnreadable(err)
	switch {
	case calledSTS && explainable:
		return &callError{Action("sts:" + innermost.OperationName), err}
	case ctx.Err() != nil:
		return ctx.Err()
	}
	return setupError("no usable AWS credentials were found: give the pack those that the provider uses, or log in again")
}
