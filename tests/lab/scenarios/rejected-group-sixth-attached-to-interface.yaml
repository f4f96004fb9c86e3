# An attachment resource puts a sixth group on an interface that has five.
uses: [network, group]
before:
  a: &group {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}"}}
  b: *group
  c: *group
  d: *group
  e: *group
  nic:
    type: aws:ec2:NetworkInterface
    properties: {subnetId: "${subnetA.id}", securityGroups: ["${web.id}", "${a.id}", "${b.id}", "${c.id}", "${d.id}"]}
change:
  extra: {type: "aws:ec2:NetworkInterfaceSecurityGroupAttachment", properties: {networkInterfaceId: "${nic.id}", securityGroupId: "${e.id}"}}
outcome: fails
error: SecurityGroupsPerInterfaceLimitExceeded
blocks: update-rejected
stops: true
