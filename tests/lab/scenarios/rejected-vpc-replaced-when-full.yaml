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
names: ["6 VPCs; the limit is 5"]
stops: true
fixes:
  - says: 'first have AWS raise the quota L-F678F1CE to at least 6'
    outside: [{call: service-quotas.request_service_quota_increase, with: {ServiceCode: vpc, QuotaCode: L-F678F1CE, DesiredValue: 10}}]
  - says: 'first delete at least 1 VPC that the account no longer needs in the region'
    outside: [{call: ec2.delete_vpc, with: {VpcId: "<<spare.Vpc.VpcId>>"}}]
  - says: 'set `deleteBeforeReplace: true`, which works while nothing else uses the old one'
    change: {vpc: {options: {deleteBeforeReplace: true}}}
  - says: 'keep the VPC as it is: ignoreChanges: ["cidrBlock"]'
    change: {vpc: {options: {ignoreChanges: [cidrBlock]}}}
