package awsdeps

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/batch"
	batchtypes "github.com/aws/aws-sdk-go-v2/service/batch/types"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

var (
	describeEnvironments = alsoReads("batch:DescribeComputeEnvironments")
	describeQueues       = alsoReads("batch:DescribeJobQueues")
)

// computeEnvironmentHolders is the Lookup for Batch compute environment names.
func computeEnvironmentHolders(ctx context.Context, c *Client, names []string, found *findings) {
	parallel.Do(func() {
		listed, err := list(describeEnvironments, func(token *string) (environments []Occupant, _ *string, _ error) {
			page, err := c.batch.DescribeComputeEnvironments(ctx, &batch.DescribeComputeEnvironmentsInput{NextToken: token})
			if err != nil {
				return nil, nil, err
			}
			for _, environment := range page.ComputeEnvironments {
				environments = append(environments, named(environment.ComputeEnvironmentName, environment.ComputeEnvironmentArn))
			}
			return environments, page.NextToken, nil
		})
		found.confirm(names, listed, err)
	}, func() {
		found.miss(names, HoldersUnseen, pages(describeQueues, func(token *string) (*string, error) {
			page, err := c.batch.DescribeJobQueues(ctx, &batch.DescribeJobQueuesInput{NextToken: token})
			if err != nil {
				return nil, err
			}
			for i := range page.JobQueues {
				found.holdByQueue(&page.JobQueues[i])
			}
			return page.NextToken, nil
		}))
	})
}

func (f *findings) holdByQueue(queue *batchtypes.JobQueueDetail) {
	arn := aws.ToString(queue.JobQueueArn)
	holder := Holder{Type: awsterms.JobQueue, ID: arn, Name: aws.ToString(queue.JobQueueName), Keys: []string{arn}}
	if queue.Status == batchtypes.JQStatusDeleting || queue.Status == batchtypes.JQStatusDeleted {
		holder.Grip, holder.Note = Loose, "is being deleted"
	}
	for _, entry := range queue.ComputeEnvironmentOrder {
		f.hold(awsterms.LastSegment(aws.ToString(entry.ComputeEnvironment)), holder)
	}
}
