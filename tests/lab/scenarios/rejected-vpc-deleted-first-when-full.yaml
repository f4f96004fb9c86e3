# The Region has five VPCs, but the old one goes before its replacement is made.
before: {vpc: {type: "aws:ec2:Vpc", properties: {cidrBlock: 10.0.0.0/16}}}
outside:
  - &other {call: ec2.create_vpc, with: {CidrBlock: 10.9.0.0/16}}
  - *other
  - *other
change: {vpc: {properties: {cidrBlock: 10.1.0.0/16}, options: {deleteBeforeReplace: true}}}
outcome: succeeds
quiet: true
