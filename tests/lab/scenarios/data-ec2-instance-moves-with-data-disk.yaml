# Another subnet replaces the instance, and its inline data disk is deleted on termination.
uses: [network, group, instance]
before: {host: {properties: {ebsBlockDevices: [{deviceName: /dev/sdf, volumeSize: 50}]}}}
change: {host: {properties: {subnetId: "${subnetB.id}"}}}
data: [{call: ec2.describe_volumes, with: {VolumeIds: ["<<host.ebsBlockDevices.0.volumeId>>"]}}]
outcome: succeeds
warns: data-loss
names: [subnetId]
