# Remediation of a new group whose rules have a secret range and a source that does not exist yet.
uses: [network]
change:
  peer: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}"}}
  web:
    type: aws:ec2:SecurityGroup
    properties:
      vpcId: ${vpc.id}
      ingress:
        - {protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: [10.1.0.0/16, {"fn::secret": 10.77.0.0/16}]}
        - {protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: [10.1.0.0/16], securityGroups: ["${peer.id}"]}
outcome: drifts
warns: rules-never-settle
never_names: [10.77.0.0]
fixes:
  - {says: "set this policy to `remediate`, which rewrites them on every run", pack: {rules-never-settle: remediate}}
  - says: merge ingress[0] and ingress[1] into one entry that has each source once (it is secret, so not shown)
    change:
      web:
        properties:
          ingress:
            - {protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: [10.1.0.0/16, {"fn::secret": 10.77.0.0/16}], securityGroups: ["${peer.id}"]}
