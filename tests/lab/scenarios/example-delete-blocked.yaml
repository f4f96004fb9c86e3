# The example in docs/policies/delete-blocked.md. Run `make docs` after a change.
before:
  vpc:
    type: aws:ec2:Vpc
    properties:
      cidrBlock: 10.0.0.0/16
  subnet:
    type: aws:ec2:Subnet
    properties:
      vpcId: ${vpc.id}
      cidrBlock: 10.0.1.0/24
  web:
    type: aws:ec2:SecurityGroup
    properties:
      name: web
      description: Web traffic
      vpcId: ${vpc.id}
  server:
    type: aws:ec2:Instance
    properties:
      ami: ami-12c6146b
      instanceType: t3.micro
      subnetId: ${subnet.id}
      vpcSecurityGroupIds: ["${web.id}"]
change: {web: {properties: {description: Public web traffic}}}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
fixes:
  - says: remove `name` (or use `namePrefix`)
    change: {web: {properties: {name: null}}}
  - says: 'keep the security group as it is: ignoreChanges: ["description"]'
    change:
      web:
        options:
          ignoreChanges: [description]
