# Another subnet replaces the instance, and its inline data disk is deleted on termination.
uses: [network, group, instance]
before: {host: {properties: {ebsBlockDevices: [{deviceName: /dev/sdf, volumeSize: 50}]}}}
change: {host: {properties: {subnetId: "${subnetB.id}"}}}
data: [{call: ec2.describe_volumes, with: {VolumeIds: ["<<host.ebsBlockDevices.0.volumeId>>"]}}]
outcome: succeeds
warns: data-loss
names: [subnetId]
fixes:
  - says: 'keep the EC2 instance as it is: ignoreChanges: ["subnetId"]'
    change: {host: {options: {ignoreChanges: [subnetId]}}}
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "host", in an update that does not delete it'
    first: {host: {options: {retainOnDelete: true}}}
