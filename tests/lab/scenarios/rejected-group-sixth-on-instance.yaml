# An instance is given six security groups, of which the last is new, so its id is unknown at preview.
uses: [network, group, instance]
before:
  a: &group {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}"}}
  b: *group
  c: *group
  d: *group
change:
  e: *group
  host: {properties: {vpcSecurityGroupIds: ["${web.id}", "${a.id}", "${b.id}", "${c.id}", "${d.id}", "${e.id}"]}}
outcome: fails
error: SecurityGroupsPerInterfaceLimitExceeded
blocks: update-rejected
stops: true
fixes:
  - says: give it at least 1 fewer
    change: {host: {properties: {vpcSecurityGroupIds: ["${web.id}", "${a.id}", "${b.id}", "${c.id}", "${e.id}"]}}}
