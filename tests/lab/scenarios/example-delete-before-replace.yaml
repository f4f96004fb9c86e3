# The example in docs/policies/delete-before-replace.md. Run `make docs` after a change.
before:
  vpc:
    type: aws:ec2:Vpc
    properties:
      cidrBlock: 10.0.0.0/16
  web:
    type: aws:ec2:SecurityGroup
    properties:
      name: web
      description: Web traffic
      vpcId: ${vpc.id}
change: {web: {properties: {description: Public web traffic}}}
outcome: succeeds
warns: delete-before-replace
fixes:
  - says: remove `name` (or use `namePrefix`)
    change: {web: {properties: {name: null}}}
