# Three resources move under a parent. One would collide, one would be lost, and one would only be made anew.
before:
  app: {type: "aws:sns:Topic"}
  logs: {type: "aws:cloudwatch:LogGroup", properties: {name: /app/api}}
  jobs: {type: "aws:sqs:Queue", properties: {name: jobs}}
  files: {type: "aws:s3:Bucket"}
change:
  logs: {options: {parent: "${app}"}}
  jobs: {options: {parent: "${app}"}}
  files: {options: {parent: "${app}"}}
outcome: fails
error: ResourceAlreadyExists
blocks: name-collision
names: ['moved under "app"', "<<logs.urn>>", "<<jobs.urn>>", "<<files.urn>>"]
never_names: [renamed]
fixes:
  - says: add to each its option from this list
    change:
      logs: {options: {aliases: ["<<logs.urn>>"]}}
      jobs: {options: {aliases: ["<<jobs.urn>>"]}}
      files: {options: {aliases: ["<<files.urn>>"]}}
