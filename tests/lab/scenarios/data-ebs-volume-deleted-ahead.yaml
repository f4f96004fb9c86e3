# The volume takes its zone from a subnet that is replaced delete-first, so Pulumi deletes the volume before the subnet.
uses: [network]
before:
  subnetA: {options: {deleteBeforeReplace: true}}
  disk: {type: "aws:ebs:Volume", properties: {availabilityZone: "${subnetA.availabilityZone}", size: 10}}
change: {subnetA: {properties: {availabilityZone: us-east-1c}}}
data: [{call: ec2.describe_volumes, with: {VolumeIds: ["<<disk.id>>"]}}]
pack: {data-loss: {enforcementLevel: mandatory}}
outcome: succeeds
blocks: data-loss
stops: true
names: [subnetA]
fixes:
  - says: 'keep the subnet "subnetA" as it is: ignoreChanges: ["availabilityZone"]'
    change: {subnetA: {options: {ignoreChanges: [availabilityZone]}}}
