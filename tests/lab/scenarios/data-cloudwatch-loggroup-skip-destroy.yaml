# With skipDestroy the provider leaves the log group in AWS.
before: {audit: {type: "aws:cloudwatch:LogGroup", properties: {retentionInDays: 3653, skipDestroy: true}}}
outside:
  - {call: logs.create_log_stream, with: {logGroupName: "<<audit.name>>", logStreamName: logins}}
  - {call: logs.put_log_events, with: {logGroupName: "<<audit.name>>", logStreamName: logins, logEvents: [{timestamp: "<<clock>>", message: ada signed in}]}}
change: {audit: null}
afterwards: [{call: logs.filter_log_events, with: {logGroupName: "<<audit.name>>"}, has: ada signed in}]
outcome: succeeds
quiet: true
