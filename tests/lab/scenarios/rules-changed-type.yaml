# A rule moves to the newer resource type. No alias crosses types, so the old one has to go first.
uses: [network, group]
before:
  old: {type: "aws:ec2:SecurityGroupRule", properties: {securityGroupId: "${web.id}", type: ingress, protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: [10.2.0.0/16]}}
change:
  old: null
  ssh: &ssh {type: "aws:vpc:SecurityGroupIngressRule", properties: {securityGroupId: "${web.id}", ipProtocol: tcp, fromPort: 22, toPort: 22, cidrIpv4: 10.2.0.0/16}}
outcome: fails
error: InvalidPermission.Duplicate
blocks: name-collision
fixes:
  - says: 'use two updates: take it out of "old", then add "ssh"'
    change: {ssh: null}
    then: {change: {ssh: *ssh}}
