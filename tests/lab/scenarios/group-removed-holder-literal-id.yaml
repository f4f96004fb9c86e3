# The group leaves the program while a holder in the stack still has its pasted id.
uses: [network, group, interface]
before: {spare: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}"}}}
change: {web: null, nic: {properties: {securityGroups: ["<<web.id>>"]}}}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
fixes:
  - {says: 'set `securityGroups` of "nic" to a value without it', change: {nic: {properties: {securityGroups: ["${spare.id}"]}}}}
