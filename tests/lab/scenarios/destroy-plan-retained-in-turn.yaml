# An instance with a data disk is kept, so its group, its subnet and the VPC must stay too. The other subnet goes. The
# bucket stays with its key and its public access block.
uses: [network, group, instance, encrypted-bucket]
before:
  host: {properties: {ebsBlockDevices: [{deviceName: /dev/sdf, volumeSize: 100}]}}
  files: {properties: {forceDestroy: true}}
  private: {type: "aws:s3:BucketPublicAccessBlock", properties: {bucket: "${files.id}", blockPublicPolicy: true}}
outside: [{call: s3.put_object, with: {Bucket: "<<files.id>>", Key: upload.txt, Body: invoice}}]
judged_in: destroy
data:
  - {call: s3.get_object, with: {Bucket: "<<files.id>>", Key: upload.txt}, has: invoice}
  - {call: s3.get_public_access_block, with: {Bucket: "<<files.id>>"}, has: '"BlockPublicPolicy": true'}
  - {call: kms.describe_key, with: {KeyId: "<<key.id>>"}, has: '"KeyState": "Enabled"'}
  - {call: ec2.describe_instances, with: {InstanceIds: ["<<host.id>>"]}, has: running}
outcome: succeeds
plans:
  keep: {deployments: 1}
  delete: {deployments: 0}
