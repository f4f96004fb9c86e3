# The example in docs/policies/fixed-name.md. Run `make docs` after a change.
before:
  vpc:
    type: aws:ec2:Vpc
    properties:
      cidrBlock: 10.0.0.0/16
change:
  web:
    type: aws:ec2:SecurityGroup
    properties:
      name: web
      description: Web traffic
      vpcId: ${vpc.id}
outcome: succeeds
warns: fixed-name
fixes:
  - says: remove `name` (or use `namePrefix`)
    change: {web: {properties: {name: null}}}
