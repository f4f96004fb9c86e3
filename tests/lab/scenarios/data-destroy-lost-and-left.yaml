# The destroy deletes the table and the forced bucket, and leaves the retained volume and the log group with skipDestroy.
uses: [orders, bucket, repository]
before:
  files: {properties: {forceDestroy: true}}
  disk: {type: "aws:ebs:Volume", properties: {availabilityZone: us-east-1a, size: 10}, options: {retainOnDelete: true}}
  audit: {type: "aws:cloudwatch:LogGroup", properties: {retentionInDays: 3653, skipDestroy: true}}
outside:
  - {call: dynamodb.put_item, with: {TableName: "<<orders.name>>", Item: {id: {S: first}}}}
  - {call: s3.put_object, with: {Bucket: "<<files.id>>", Key: upload.txt, Body: invoice}}
judged_in: destroy
data:
  - {call: dynamodb.scan, with: {TableName: "<<orders.name>>"}, has: first}
  - {call: s3.get_object, with: {Bucket: "<<files.id>>", Key: upload.txt}, has: invoice}
afterwards:
  - {call: ec2.describe_volumes, with: {VolumeIds: ["<<disk.id>>"]}}
  - {call: logs.describe_log_groups, with: {}, has: "<<audit.name>>"}
outcome: succeeds
lists: {Will be lost: [orders, files], Left in AWS: [disk, audit]}
plans:
  keep: {deployments: 1}
  delete: {deployments: 0, afterwards: [{call: ec2.describe_volumes, with: {VolumeIds: ["<<disk.id>>"]}}]}
