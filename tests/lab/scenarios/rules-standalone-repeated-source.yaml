# A SecurityGroupRule sends its list as it is, and AWS refuses the repeat.
uses: [network, group]
change:
  ssh:
    type: aws:ec2:SecurityGroupRule
    properties: {securityGroupId: "${web.id}", type: ingress, protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: [10.2.0.0/16, 10.2.0.0/16]}
outcome: fails
error: InvalidPermission.Duplicate
blocks: name-collision
fixes:
  - {says: list each source of "ssh" once, change: {ssh: {properties: {cidrBlocks: [10.2.0.0/16]}}}}
