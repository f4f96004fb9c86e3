# The example in docs/policies/not-checked.md. Run `make docs` after a change.
before:
  vpc:
    type: aws:ec2:Vpc
    properties:
      cidrBlock: 10.0.0.0/16
  web:
    type: aws:ec2:SecurityGroup
    properties:
      description: Web traffic
      vpcId: ${vpc.id}
outside:
  - {call: ec2.delete_security_group, with: {GroupId: "<<web.id>>"}}
change: {web: null}
outcome: succeeds
warns: not-checked
fixes:
  - says: if it was deleted by hand, `pulumi refresh` records that
    outside:
      - pulumi: [refresh, --yes]
