# stopUnpreviewed stops the likely failure before the rule is stripped.
uses: [network, group, interface]
before:
  web: {properties: {name: web}}
  ssh:
    type: aws:ec2:SecurityGroupRule
    properties: {securityGroupId: "${web.id}", type: ingress, protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: [10.2.0.0/16]}
change: {web: {properties: {description: two}}}
pack: {delete-blocked: {stopUnpreviewed: true}}
judged_in: update
outcome: fails
error: DependencyViolation
blocks: delete-blocked
names: ["this stack: nic", stopUnpreviewed]
fixes:
  - {says: "remove `name` (or use `namePrefix`)", change: {web: {properties: {name: null}}}}
  - {says: 'keep the security group as it is: ignoreChanges: ["description"]', change: {web: {options: {ignoreChanges: [description]}}}}
