# A group made by hand has the name already.
uses: [network]
outside:
  - {call: ec2.create_security_group, as: made, with: {VpcId: "<<vpc.id>>", GroupName: web, Description: one}}
change: {web: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}", name: web}}}
outcome: fails
error: InvalidGroup.Duplicate
blocks: name-collision
names: ["<<made.GroupId>>"]
