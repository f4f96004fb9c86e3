package kinds

import (
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// Programs routinely delete log groups along with their Lambda functions, so only a group that keeps its events for long,
// or is large, is worth a finding.
const (
	longLogRetentionDays = 365
	largeLogGroupBytes   = 100_000_000
)

const drainIt = "let its consumers read it to the end"

var storedInStreams = []*model.DataStore{
	{
		Tokens: awsToken("sqs/queue:Queue"), Noun: "queue", Name: "name",
		Contents: "the messages that wait in it", Inventory: "queues", Item: "message", Items: "messages",
		Edits: []model.EditCheck{
			retention{input: "messageRetentionSeconds", fallback: 4 * 24 * 60 * 60, expires: "messages"}.lowered,
		},
		MustAgree: []string{
			"name", "namePrefix", "fifoQueue", "contentBasedDeduplication", "deduplicationScope", "fifoThroughputLimit",
		},
		CopyStep: drainIt,
	},
	{
		Tokens: awsToken("kinesis/stream:Stream"), Noun: "Kinesis stream", Name: "name",
		Contents: "the records that it retains",
		Edits:    []model.EditCheck{retention{input: "retentionPeriod", fallback: 24, expires: "records"}.lowered},
		CopyStep: drainIt,
	},
	{
		Tokens: awsToken("msk/cluster:Cluster"), Noun: "MSK cluster", Name: "clusterName",
		Contents: "all its topics and the offsets of their consumers",
		Holds:    awsToken("msk/configuration:Configuration"),
		CopyStep: "replicate its topics to the new one",
	},
	{
		Tokens: awsToken("cloudwatch/logGroup:LogGroup"), Noun: "log group", Name: "name",
		Contents: "all its log events", Inventory: "log groups",
		Matters: &model.Signs{
			InState: func(old *plan.Record) bool {
				days, _ := old.Property("retentionInDays").Int()
				return days >= longLogRetentionDays
			},
			LeastBytes: func(get model.Properties) int64 {
				if isPositive(get("retentionInDays"), 0) != plan.No {
					return 0
				}
				return largeLogGroupBytes
			},
			Description: "`retentionInDays` is 365 or more, or nothing expires and AWS reports 100 MB or more",
		},
		Protection: "deletionProtectionEnabled", SkipDelete: "skipDestroy",
		Edits:           []model.EditCheck{retention{input: "retentionInDays", zeroIsForever: true, expires: "events"}.lowered},
		KeepWhenDropped: []string{"deletionProtectionEnabled"},
		MustAgree:       []string{"name", "namePrefix"},
	},
}
