# A second rule resource asks for a permission that another one has.
uses: [network, group, ssh]
change:
  admin: {type: "aws:ec2:SecurityGroupRule", properties: {securityGroupId: "${web.id}", type: ingress, protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: [10.2.0.0/16]}}
outcome: fails
error: InvalidPermission.Duplicate
blocks: name-collision
fixes:
  - {says: 'remove the permission from "admin", which repeats it', change: {admin: null}}
