# The delete takes a snapshot, but the same update deletes the key that encrypts it.
before:
  key: {type: "aws:kms:Key"}
  disk: {type: "aws:ebs:Volume", properties: {availabilityZone: us-east-1a, size: 10, encrypted: true, kmsKeyId: "${key.arn}", finalSnapshot: true}}
outside: [{call: kms.encrypt, as: sealed, with: {KeyId: "<<key.id>>", Plaintext: invoice}}]
change: {disk: null, key: null}
data:
  - {call: ec2.describe_volumes, with: {VolumeIds: ["<<disk.id>>"]}}
  - {call: kms.decrypt, with: {CiphertextBlob: "<<sealed.CiphertextBlob>>"}, has: invoice}
afterwards: [{call: ec2.describe_snapshots, with: {Filters: [{Name: volume-id, Values: ["<<disk.id>>"]}]}, has: "<<disk.id>>"}]
outcome: succeeds
warns: data-loss
names: ['"disk"', '"key"']
fixes:
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "disk", in an update that does not delete it; and in that first update, set `retainOnDelete: true` on "key" too'
    first: {disk: {options: {retainOnDelete: true}}, key: {options: {retainOnDelete: true}}}
