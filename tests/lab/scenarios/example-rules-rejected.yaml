# The example in docs/policies/rules-rejected.md. Run `make docs` after a change.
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
change:
  web:
    properties:
      egress:
        - protocol: "-1"
          fromPort: 0
          toPort: 65535
          cidrBlocks: [0.0.0.0/0]
outcome: fails
error: must both be 0
blocks: rules-rejected
fixes:
  - says: set `fromPort` and `toPort` to 0
    change:
      web:
        properties:
          egress:
            - protocol: "-1"
              fromPort: 0
              toPort: 0
              cidrBlocks: [0.0.0.0/0]
