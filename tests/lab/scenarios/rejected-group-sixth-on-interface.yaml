# An interface is given six security groups, and the default quota is five.
uses: [network, group, interface]
before:
  a: &group {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}"}}
  b: *group
  c: *group
  d: *group
  e: *group
change: {nic: {properties: {securityGroups: ["${web.id}", "${a.id}", "${b.id}", "${c.id}", "${d.id}", "${e.id}"]}}}
outcome: fails
error: "SecurityGroupsPerInterfaceLimitExceeded"
blocks: update-rejected
stops: true
fixes:
  - says: 'first have AWS raise the quota L-2AFB9258 to at least 6'
    outside: [{call: service-quotas.request_service_quota_increase, with: {ServiceCode: vpc, QuotaCode: L-2AFB9258, DesiredValue: 10}}]
  - says: 'give it at least 1 fewer. One security group can hold the rules of several'
    change: {nic: {properties: {securityGroups: ["${web.id}", "${a.id}", "${b.id}", "${c.id}", "${d.id}"]}}}
