# Another prefix replaces a queue in which a message waits.
before: {jobs: {type: "aws:sqs:Queue", properties: {namePrefix: jobs-}}}
outside: [{call: sqs.send_message, with: {QueueUrl: "<<jobs.url>>", MessageBody: invoice}}]
change: {jobs: {properties: {namePrefix: tasks-}}}
data: [{call: sqs.receive_message, with: {QueueUrl: "<<jobs.url>>", VisibilityTimeout: 0}, has: invoice}]
outcome: succeeds
warns: data-loss
names: [namePrefix]
