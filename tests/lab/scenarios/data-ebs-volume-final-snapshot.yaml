# The delete takes a snapshot, so a mandatory policy only warns.
before: {disk: {type: "aws:ebs:Volume", properties: {availabilityZone: us-east-1a, size: 10, finalSnapshot: true}}}
change: {disk: {properties: {availabilityZone: us-east-1b}}}
data: [{call: ec2.describe_volumes, with: {VolumeIds: ["<<disk.id>>"]}}]
afterwards: [{call: ec2.describe_snapshots, with: {Filters: [{Name: volume-id, Values: ["<<disk.id>>"]}]}, has: "<<disk.id>>"}]
pack: {data-loss: {enforcementLevel: mandatory}}
outcome: succeeds
warns: data-loss
names: [starts empty]
