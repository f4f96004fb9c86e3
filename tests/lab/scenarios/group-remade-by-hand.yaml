# The group was deleted and made again by hand. Deleting the stack's own first frees nothing.
uses: [network, group]
before: {web: {properties: {name: web}}}
outside:
  - {call: ec2.delete_security_group, with: {GroupId: "<<web.id>>"}}
  - {call: ec2.create_security_group, as: made, with: {VpcId: "<<vpc.id>>", GroupName: web, Description: one}}
change: {web: {properties: {description: two}}}
outcome: fails
error: InvalidGroup.Duplicate
blocks: name-collision
warns: not-checked
names: ["<<made.GroupId>>"]
