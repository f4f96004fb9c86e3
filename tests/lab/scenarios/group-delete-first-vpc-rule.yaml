# A vpc rule changes its referenced group in place, after the delete that it blocks.
uses: [network, group]
before:
  web: {properties: {name: web}}
  db: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}"}}
  allow:
    type: aws:vpc:SecurityGroupIngressRule
    properties: {ipProtocol: tcp, fromPort: 5432, toPort: 5432, securityGroupId: "${db.id}", referencedSecurityGroupId: "${web.id}"}
change: {web: {properties: {description: two}}}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
names: ["<<db.id>>"]
