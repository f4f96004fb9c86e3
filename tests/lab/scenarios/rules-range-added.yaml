# A SecurityGroupRule gains a range. It always deletes first, so its old range does not collide.
uses: [network, group]
before:
  ssh: {type: "aws:ec2:SecurityGroupRule", properties: {securityGroupId: "${web.id}", type: ingress, protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: [10.2.0.0/16]}}
change: {ssh: {properties: {cidrBlocks: [10.2.0.0/16, 10.3.0.0/16]}}}
outcome: succeeds
quiet: true
