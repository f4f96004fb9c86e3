# Three retention periods get shorter in place. The emulator expires nothing, so the proof is that the settings change.
before:
  audit: {type: "aws:cloudwatch:LogGroup", properties: {retentionInDays: 3653}}
  jobs: {type: "aws:sqs:Queue", properties: {messageRetentionSeconds: 1209600}}
  clicks: {type: "aws:kinesis:Stream", properties: {shardCount: 1, retentionPeriod: 168}}
outside: [{call: sqs.send_message, with: {QueueUrl: "<<jobs.url>>", MessageBody: invoice}}]
change:
  audit: {properties: {retentionInDays: 30}}
  jobs: {properties: {messageRetentionSeconds: 3600}}
  clicks: {properties: {retentionPeriod: null}}
data:
  - {call: logs.describe_log_groups, with: {}, has: '"retentionInDays": 3653'}
  - {call: sqs.get_queue_attributes, with: {QueueUrl: "<<jobs.url>>", AttributeNames: [MessageRetentionPeriod]}, has: "1209600"}
  - {call: kinesis.describe_stream_summary, with: {StreamName: "<<clicks.name>>"}, has: '"RetentionPeriodHours": 168'}
pack: {data-loss: {enforcementLevel: mandatory}}
outcome: succeeds
warns: data-loss
names: [retentionInDays, messageRetentionSeconds, retentionPeriod]
