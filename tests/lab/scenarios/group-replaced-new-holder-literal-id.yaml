# Nothing holds the group yet, but the same update creates an interface with its pasted id.
uses: [network, group]
change:
  web: {properties: {description: two}}
  nic: {type: "aws:ec2:NetworkInterface", properties: {subnetId: "${subnetA.id}", securityGroups: ["<<web.id>>"]}}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
fixes:
  - {says: 'in `securityGroups` of "nic", use the output of "web"', change: {nic: {properties: {securityGroups: ["${web.id}"]}}}}
