# With the default VPC the Region has four, so the replacement just fits.
before: {vpc: {type: "aws:ec2:Vpc", properties: {cidrBlock: 10.0.0.0/16}}}
outside:
  - &other {call: ec2.create_vpc, with: {CidrBlock: 10.9.0.0/16}}
  - *other
change: {vpc: {properties: {cidrBlock: 10.1.0.0/16}}}
outcome: succeeds
quiet: true
