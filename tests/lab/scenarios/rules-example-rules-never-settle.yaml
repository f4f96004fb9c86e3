# The example in docs/policies/rules-never-settle.md. Run `make docs` after a change.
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
      ingress:
        - {protocol: tcp, fromPort: 443, toPort: 443, cidrBlocks: [10.1.0.0/16]}
change:
  web:
    properties:
      ingress:
        - {protocol: tcp, fromPort: 443, toPort: 443, cidrBlocks: [10.1.0.0/16]}
        - {protocol: tcp, fromPort: 443, toPort: 443, cidrBlocks: [10.1.0.0/16, 10.2.0.0/16]}
outcome: drifts
warns: rules-never-settle
fixes:
  - says: in place of ingress[0] and ingress[1], write
    change:
      web:
        properties:
          ingress:
            - {protocol: tcp, fromPort: 443, toPort: 443, cidrBlocks: [10.1.0.0/16, 10.2.0.0/16]}
  - says: set this policy to `remediate`
    pack: {rules-never-settle: remediate}
