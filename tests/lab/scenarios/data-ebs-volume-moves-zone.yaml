# A volume cannot move. The one in the other zone is blank.
before: {disk: {type: "aws:ebs:Volume", properties: {availabilityZone: us-east-1a, size: 10}}}
change: {disk: {properties: {availabilityZone: us-east-1b}}}
data: [{call: ec2.describe_volumes, with: {VolumeIds: ["<<disk.id>>"]}}]
no_copy: [{call: ec2.describe_snapshots, with: {Filters: [{Name: volume-id, Values: ["<<disk.id>>"]}]}, has: "<<disk.id>>"}]
outcome: succeeds
warns: data-loss
names: [availabilityZone]
