package awsdeps

import (
	"context"
	"strconv"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/sqs"
	sqstypes "github.com/aws/aws-sdk-go-v2/service/sqs/types"

	"replaceguard/internal/awsterms"
)

type sqsAPI struct {
	GetQueueAttributes operation[sqs.GetQueueAttributesInput, sqs.GetQueueAttributesOutput, sqs.Options]
}

func newSQSAPI(config aws.Config, settings Settings) sqsAPI {
	client := sqs.NewFromConfig(config, func(o *sqs.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "sqs")
	})
	return sqsAPI{client.GetQueueAttributes}
}

var getQueueAttributes = addedAction("sqs:GetQueueAttributes")

// messageCounts are the attributes that count a queue's messages: waiting, being processed, and delayed.
var messageCounts = []sqstypes.QueueAttributeName{
	sqstypes.QueueAttributeNameApproximateNumberOfMessages,
	sqstypes.QueueAttributeNameApproximateNumberOfMessagesNotVisible,
	sqstypes.QueueAttributeNameApproximateNumberOfMessagesDelayed,
}

// queueInventory takes a queue's URL. The SDK sends that URL as a parameter to the configured endpoint, so a host that
// the state names is never contacted. The counts are about a minute old, which is fresh enough to call a queue empty.
func queueInventory(ctx context.Context, c *Client, store *dataStore) {
	reply, err := c.sqs.GetQueueAttributes(ctx, &sqs.GetQueueAttributesInput{
		QueueUrl: &store.ID, AttributeNames: messageCounts,
	})
	// SQS still sends the code of its older protocol beside the new one, and the SDK prefers the old one.
	const olderCode = "AWS.SimpleQueueService.NonExistentQueue"
	if store.recordError(failed(getQueueAttributes, err), "QueueDoesNotExist", olderCode) {
		return
	}
	var total int64
	for _, name := range messageCounts {
		count, err := strconv.ParseInt(reply.Attributes[string(name)], 10, 64)
		if err != nil {
			store.Err = failed(getQueueAttributes, errNotAWS)
			return
		}
		total += count
	}
	store.Count, store.Precision, store.Empty = total, awsterms.About, total == 0
}
