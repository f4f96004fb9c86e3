package fakeaws

import (
	"slices"
	"strconv"
)

var sqsService = &service{
	name:        "sqs",
	sdkID:       "SQS",
	endpointKey: "sqs",
	protocol:    jsonProtocol,
	handlers: map[string]handler{
		"GetQueueAttributes": (*World).getQueueAttributes,
	},
}

// SQSQueue has its URL as its id. The URL names a reserved domain, so that a call to its host would fail.
var SQSQueue = &StoreType{service: "sqs", identify: func(w *World, queue *Store) {
	queue.ID = "https://sqs." + w.region() + ".invalid/" + w.account() + "/" + queue.Name
}}

func (w *World) getQueueAttributes(r *request) string {
	queue := w.storeCalled(SQSQueue, r.Params.Get("QueueUrl"))
	if queue == nil {
		return r.fail("QueueDoesNotExist")
	}
	attributes := map[string]string{}
	for name, count := range map[string]int64{
		"ApproximateNumberOfMessages":           queue.Count,
		"ApproximateNumberOfMessagesNotVisible": queue.InFlight,
		"ApproximateNumberOfMessagesDelayed":    queue.Delayed,
	} {
		if slices.Contains(r.Params["AttributeNames"], name) {
			attributes[name] = strconv.FormatInt(count, 10)
		}
	}
	return toJSON(map[string]map[string]string{"Attributes": attributes})
}
