# The group's standalone rule goes first; then the delete fails and the group stays attached without it.
uses: [network, group, interface]
before:
  web: {properties: {name: web}}
  https:
    type: aws:ec2:SecurityGroupRule
    properties: {type: ingress, protocol: tcp, fromPort: 443, toPort: 443, securityGroupId: "${web.id}", cidrBlocks: [10.2.0.0/16]}
change: {web: {properties: {description: two}}}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
names: [outage, https]
