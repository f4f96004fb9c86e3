# An interface is given five security groups, which just fits.
uses: [network, group, interface]
before:
  a: &group {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}"}}
  b: *group
  c: *group
  d: *group
change: {nic: {properties: {securityGroups: ["${web.id}", "${a.id}", "${b.id}", "${c.id}", "${d.id}"]}}}
outcome: succeeds
quiet: true
