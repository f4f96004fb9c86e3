# A new range replaces the VPC. Its parts follow, and the gateway moves in place.
uses: [network, group, gateway]
before: {acl: {type: "aws:ec2:NetworkAcl", properties: {vpcId: "${vpc.id}"}}}
change: {vpc: {properties: {cidrBlock: 10.0.0.0/17}}}
outcome: succeeds
quiet: true
