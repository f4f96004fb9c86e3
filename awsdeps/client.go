package awsdeps

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/arn"
	"github.com/aws/aws-sdk-go-v2/service/acm"
	"github.com/aws/aws-sdk-go-v2/service/autoscaling"
	"github.com/aws/aws-sdk-go-v2/service/batch"
	"github.com/aws/aws-sdk-go-v2/service/cloudwatchlogs"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ecr"
	"github.com/aws/aws-sdk-go-v2/service/ecs"
	"github.com/aws/aws-sdk-go-v2/service/elasticache"
	elb "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2"
	"github.com/aws/aws-sdk-go-v2/service/eventbridge"
	"github.com/aws/aws-sdk-go-v2/service/iam"
	"github.com/aws/aws-sdk-go-v2/service/lambda"
	"github.com/aws/aws-sdk-go-v2/service/rds"
	tagging "github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi"
	"github.com/aws/aws-sdk-go-v2/service/route53"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/secretsmanager"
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

	options  Options
	identity memo[string]
	acm      acmReads
	ec2      ec2Reads
	ecs      *ecsIndex
	elb      elbReads
	fleets   fleetReads
	lambda   lambdaReads
	rds      rdsReads
	sts      stsReads
	batch    batchReads
	caches   cacheReads
	dynamodb dynamodbReads
	ecr      ecrReads
	events   eventReads
	iam      iamReads
	route53  route53Reads
	s3       s3Reads
	logs     logsReads
	secrets  secretsReads
	tags     tagReads
	// functions are those in a VPC.
	functions memo[[]vpcFunction]
	// tagsElsewhere is set when the provider has endpoints of its own, and none for tags.
	tagsElsewhere bool
	tagsFailed    atomic.Bool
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
	at := settings.endpoint
	return &Client{
		Region: config.Region, options: options,
		acm: acmReadsOf(acm.NewFromConfig(config, func(o *acm.Options) {
			at(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "acm")
		})),
		ec2: ec2ReadsOf(ec2.NewFromConfig(config, func(o *ec2.Options) {
			at(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "ec2")
		})),
		ecs: newECSIndex(ecsReadsOf(ecs.NewFromConfig(config, func(o *ecs.Options) {
			at(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "ecs")
		}))),
		elb: elbReadsOf(elb.NewFromConfig(config, func(o *elb.Options) {
			at(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "elbv2", "elasticloadbalancingv2")
		}, elb.WithAPIOptions(elbLimit.apply()))),
		fleets: fleetReadsOf(autoscaling.NewFromConfig(config, func(o *autoscaling.Options) {
			at(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "autoscaling")
		})),
		lambda: lambdaReadsOf(lambda.NewFromConfig(config, func(o *lambda.Options) {
			at(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "lambda")
		})),
		rds: rdsReadsOf(rds.NewFromConfig(config, func(o *rds.Options) {
			at(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "rds")
		})),
		sts: stsReadsOf(settings.stsClient(config)),
		batch: batchReadsOf(batch.NewFromConfig(config, func(o *batch.Options) {
			at(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "batch")
		})),
		caches: cacheReadsOf(elasticache.NewFromConfig(config, func(o *elasticache.Options) {
			at(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "elasticache")
		})),
		dynamodb: dynamodbReadsOf(dynamodb.NewFromConfig(config, func(o *dynamodb.Options) {
			at(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "dynamodb")
		})),
		ecr: ecrReadsOf(ecr.NewFromConfig(config, func(o *ecr.Options) {
			at(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "ecr")
		})),
		events: eventReadsOf(eventbridge.NewFromConfig(config, func(o *eventbridge.Options) {
			at(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "cloudwatchevents", "eventbridge", "events")
		}, eventbridge.WithAPIOptions(eventsLimit.apply()))),
		iam: iamReadsOf(iam.NewFromConfig(config, func(o *iam.Options) {
			at(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "iam")
		}, iam.WithAPIOptions(atOnce(fanOut)))),
		route53: route53ReadsOf(route53.NewFromConfig(config, func(o *route53.Options) {
			at(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "route53")
		}, route53.WithAPIOptions(route53Limit.apply()))),
		s3: s3ReadsOf(s3.NewFromConfig(config, func(o *s3.Options) {
			at(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "s3api", "s3")
			o.UsePathStyle = settings.PathStyle
		})),
		logs: logsReadsOf(cloudwatchlogs.NewFromConfig(config, func(o *cloudwatchlogs.Options) {
			at(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "logs", "cloudwatchlog", "cloudwatchlogs")
		}, cloudwatchlogs.WithAPIOptions(logsLimit.apply()))),
		secrets: secretsReadsOf(secretsmanager.NewFromConfig(config, func(o *secretsmanager.Options) {
			at(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "secretsmanager")
		})),
		tags: tagReadsOf(tagging.NewFromConfig(config, func(o *tagging.Options) {
			at(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, taggingNames...)
		})),
		tagsElsewhere: len(settings.Endpoints) > 0 && !slices.ContainsFunc(taggingNames, func(name string) bool { return settings.Endpoints[name] != "" }),
	}, nil
}

var taggingNames = []string{"resourcegroupstaggingapi", "resourcegroupstagging"}

func credentialsError(ctx context.Context, err error) error {
	// In a chain of roles each call wraps the failure of the one before, so the innermost is the cause.
	var innermost *smithy.OperationError
	for cause := err; errors.As(cause, &innermost); {
		cause = innermost.Err
	}
	switch {
	case innermost != nil && innermost.ServiceID == sts.ServiceID && (errorCode(err) != "" || networkTrouble(err) != "" || isUnreadable(err)):
		return &callError{Action("sts:" + innermost.OperationName), err}
	case ctx.Err() != nil:
		return ctx.Err()
	}
	return setupError("no usable AWS credentials were found: give the pack those that the provider uses, or log in again")
}

// Account returns the caller's account. The call needs no permission, so it is not among the Actions.
func (c *Client) Account(ctx context.Context) (string, error) {
	return c.identity.get(ctx, "", func() (string, error) {
		identity, err := c.sts.GetCallerIdentity(ctx, &sts.GetCallerIdentityInput{})
		if err != nil {
			return "", &callError{"sts:GetCallerIdentity", err}
		}
		return aws.ToString(identity.Account), nil
	})
}

func accountOf(resource *string) string {
	parsed, _ := arn.Parse(aws.ToString(resource))
	return parsed.AccountID
}

func (c *Client) arn(service, account, resource string) string {
	return arn.ARN{Partition: partition(c.Region), Service: service, Region: c.Region, AccountID: account, Resource: resource}.String()
}
