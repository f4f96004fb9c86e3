package awsdeps

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/batch"
	batchtypes "github.com/aws/aws-sdk-go-v2/service/batch/types"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

type batchAPI struct {
	DescribeComputeEnvironments operation[batch.DescribeComputeEnvironmentsInput, batch.DescribeComputeEnvironmentsOutput, batch.Options]
	DescribeJobQueues           operation[batch.DescribeJobQueuesInput, batch.DescribeJobQueuesOutput, batch.Options]
}

func newBatchAPI(config aws.Config, settings Settings) batchAPI {
	client := batch.NewFromConfig(config, func(o *batch.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "batch")
	})
	return batchAPI{client.DescribeComputeEnvironments, client.DescribeJobQueues}
}

var (
	describeEnvironments = addedAction("batch:DescribeComputeEnvironments")
	describeQueues       = addedAction("batch:DescribeJobQueues")
)

// computeEnvironmentHolders is the Lookup for Batch compute environment names.
func computeEnvironmentHolders(ctx context.Context, c *Client, names []string, found *usageSet) {
	parallel.Do(func() {
		listed, err := list(describeEnvironments, func(token *string) (environments []Occupant, _ *string, _ error) {
			page, err := c.batch.DescribeComputeEnvironments(ctx, &batch.DescribeComputeEnvironmentsInput{
				NextToken: token,
			})
			if err != nil {
				return nil, nil, err
			}
			for _, environment := range page.ComputeEnvironments {
				occupant := namedOccupant(environment.ComputeEnvironmentName, environment.ComputeEnvironmentArn)
				environments = append(environments, occupant)
			}
			return environments, page.NextToken, nil
		})
		found.recordListing(names, listed, err)
	}, func() {
		found.addGap(names, HoldersUnseen, eachPage(describeQueues, func(token *string) (*string, error) {
			page, err := c.batch.DescribeJobQueues(ctx, &batch.DescribeJobQueuesInput{NextToken: token})
			if err != nil {
				return nil, err
			}
			for i := range page.JobQueues {
				found.addJobQueue(&page.JobQueues[i])
			}
			return page.NextToken, nil
		}))
	})
}

// addJobQueue records a job queue as a holder of each compute environment that it sends jobs to.
func (f *usageSet) addJobQueue(queue *batchtypes.JobQueueDetail) {
	arn := aws.ToString(queue.JobQueueArn)
	holder := Holder{Type: awsterms.JobQueue, ID: arn, Name: aws.ToString(queue.JobQueueName), Keys: []string{arn}}
	if queue.Status == batchtypes.JQStatusDeleting || queue.Status == batchtypes.JQStatusDeleted {
		holder.Grip, holder.Note = Loose, "is being deleted"
	}
	for _, entry := range queue.ComputeEnvironmentOrder {
		f.addHolder(awsterms.LastSegment(aws.ToString(entry.ComputeEnvironment)), holder)
	}
}
