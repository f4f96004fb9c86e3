# An import has a name that exists, and creates nothing.
uses: [network]
outside:
  - {call: ec2.create_security_group, as: made, with: {VpcId: "<<vpc.id>>", GroupName: web, Description: one}}
change:
  web: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}", name: web, description: one}, options: {import: "<<made.GroupId>>"}}
outcome: succeeds
quiet: true
