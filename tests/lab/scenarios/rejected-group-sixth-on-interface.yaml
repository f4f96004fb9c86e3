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
  - says: TODO
    outside: [{call: service-quotas.request_service_quota_increase, with: {ServiceCode: vpc, QuotaCode: L-2AFB9258, DesiredValue: 10}}]
  - says: TODO
    change: {nic: {properties: {securityGroups: ["${web.id}", "${a.id}", "${b.id}", "${c.id}", "${d.id}"]}}}
