# The delete-first gets through by revoking another group's rule, which the update then tries to point at the new group.
uses: [network, group]
before:
  web: {properties: {name: web, revokeRulesOnDelete: true}}
  core: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}"}}
  allow:
    type: aws:vpc:SecurityGroupIngressRule
    properties: {securityGroupId: "${core.id}", referencedSecurityGroupId: "${web.id}", ipProtocol: tcp, fromPort: 80, toPort: 80}
change: {web: {properties: {description: two}}}
patient: true
outcome: fails
error: InvalidSecurityGroupRuleId.NotFound
warns: delete-before-replace
names: ['revoking "allow"']
fixes:
  - {says: "remove `name` (or use `namePrefix`)", change: {web: {properties: {name: null}}}}
