# An instance is given five security groups, which just fits.
uses: [network, group, instance]
change:
  a: &group {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}"}}
  b: *group
  c: *group
  d: *group
  host: {properties: {vpcSecurityGroupIds: ["${web.id}", "${a.id}", "${b.id}", "${c.id}", "${d.id}"]}}
outcome: succeeds
quiet: true
