# A new instance asks for six security groups, and the ids of five are unknown at preview.
uses: [network, group]
change:
  a: &group {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}"}}
  b: *group
  c: *group
  d: *group
  e: *group
  host:
    type: aws:ec2:Instance
    properties:
      ami: ami-12c6146b
      instanceType: t3.micro
      subnetId: ${subnetA.id}
      vpcSecurityGroupIds: ["${web.id}", "${a.id}", "${b.id}", "${c.id}", "${d.id}", "${e.id}"]
outcome: fails
error: SecurityGroupsPerInstanceLimitExceeded
blocks: update-rejected
names: ["6 security groups; the limit is 5"]
stops: true
