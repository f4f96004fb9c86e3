# With the default VPC the Region has five, and a replacement needs room for a sixth.
before: {vpc: {type: "aws:ec2:Vpc", properties: {cidrBlock: 10.0.0.0/16}}}
outside:
  - {call: ec2.create_vpc, as: spare, with: {CidrBlock: 10.9.0.0/16}}
  - &other {call: ec2.create_vpc, with: {CidrBlock: 10.9.0.0/16}}
  - *other
change: {vpc: {properties: {cidrBlock: 10.1.0.0/16}}}
outcome: fails
error: "VpcLimitExceeded"
blocks: update-rejected
stops: true
fixes:
  - says: TODO
    outside: [{call: service-quotas.request_service_quota_increase, with: {ServiceCode: vpc, QuotaCode: L-F678F1CE, DesiredValue: 10}}]
  - says: TODO
    outside: [{call: ec2.delete_vpc, with: {VpcId: "<<spare.Vpc.VpcId>>"}}]
  - says: TODO
    change: {vpc: {options: {deleteBeforeReplace: true}}}
  - says: TODO
    change: {vpc: {options: {ignoreChanges: [cidrBlock]}}}
