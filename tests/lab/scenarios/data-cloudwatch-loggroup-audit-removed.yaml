# A log group that keeps its events for ten years leaves the program.
before: {audit: {type: "aws:cloudwatch:LogGroup", properties: {retentionInDays: 3653}}}
outside:
  - {call: logs.create_log_stream, with: {logGroupName: "<<audit.name>>", logStreamName: logins}}
  - {call: logs.put_log_events, with: {logGroupName: "<<audit.name>>", logStreamName: logins, logEvents: [{timestamp: "<<clock>>", message: ada signed in}]}}
change: {audit: null}
data: [{call: logs.filter_log_events, with: {logGroupName: "<<audit.name>>"}, has: ada signed in}]
outcome: succeeds
warns: data-loss
fixes:
  - says: keep the log group in the program
    change: {audit: {type: "aws:cloudwatch:LogGroup", properties: {retentionInDays: 3653}}}
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "audit", in an update that does not delete it'
    first: {audit: {options: {retainOnDelete: true}}}
