# The default group has the same inline rules, and the same trap.
uses: [network]
change:
  default:
    type: aws:ec2:DefaultSecurityGroup
    properties:
      vpcId: ${vpc.id}
      ingress:
        - {protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: [10.1.0.0/16, 10.2.0.0/16]}
        - {protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: [10.1.0.0/16]}
outcome: drifts
warns: rules-never-settle
fixes:
  - {says: "set this policy to `remediate`, which rewrites them on every run", pack: {rules-never-settle: remediate}}
