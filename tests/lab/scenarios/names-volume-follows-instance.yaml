# https://github.com/pulumi/pulumi-aws/issues/2769
# New user data replaces an instance. Its data volume is attached to the new one while the old one still has it.
uses: [network, group, instance]
before:
  host: {properties: {userData: one, userDataReplaceOnChange: true}}
  data: {type: "aws:ebs:Volume", properties: {availabilityZone: us-east-1a, size: 10}}
  mount: {type: "aws:ec2:VolumeAttachment", properties: {deviceName: /dev/sdf, volumeId: "${data.id}", instanceId: "${host.id}"}}
change: {host: {properties: {userData: two}}}
outcome: fails
error: VolumeInUse
blocks: name-collision
fixes:
  - says: 'set `deleteBeforeReplace: true` on "mount"'
    change: {mount: {options: {deleteBeforeReplace: true}}}
