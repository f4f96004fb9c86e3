# `protect` and deletion protection go, and forceDestroy comes. Nothing is deleted yet.
uses: [orders, bucket]
before:
  orders: {properties: {deletionProtectionEnabled: true}}
  disk: {type: "aws:ebs:Volume", properties: {availabilityZone: us-east-1a, size: 10}, options: {protect: true}}
outside: [{call: s3.put_object, with: {Bucket: "<<files.id>>", Key: upload.txt, Body: invoice}}]
change:
  orders: {properties: {deletionProtectionEnabled: false}}
  disk: {options: {protect: false}}
  files: {properties: {forceDestroy: true}}
afterwards:
  - {call: dynamodb.describe_table, with: {TableName: "<<orders.name>>"}, has: '"DeletionProtectionEnabled": false'}
  - {call: ec2.describe_volumes, with: {VolumeIds: ["<<disk.id>>"]}}
  - {call: s3.get_object, with: {Bucket: "<<files.id>>", Key: upload.txt}, has: invoice}
pack: {data-loss: {enforcementLevel: mandatory}}
outcome: succeeds
warns: data-loss
names: [deletionProtectionEnabled, "`protect`", forceDestroy]
