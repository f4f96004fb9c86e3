# The example in docs/policies/silent-delete.md. Run `make docs` after a change.
before:
  queue:
    type: aws:sqs:Queue
    properties:
      name: jobs
change:
  queue: null
  jobQueue:
    type: aws:sqs:Queue
    properties:
      name: jobs
outcome: loses
blocks: silent-delete
fixes:
  - says: 'if "jobQueue" is "queue" renamed, add aliases: ["<<queue.urn>>"]'
    change:
      jobQueue:
        options:
          aliases: ["<<queue.urn>>"]
