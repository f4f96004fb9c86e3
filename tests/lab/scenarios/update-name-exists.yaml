# To an update a create looks like an import, so the name that exists is only named.
uses: [network]
outside: [{call: ec2.create_security_group, as: theirs, with: {GroupName: web, Description: theirs, VpcId: "<<vpc.id>>"}}]
change: {web: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}", name: web}}}
judged_in: update
outcome: fails
error: InvalidGroup.Duplicate
warns: name-collision
logs: ["replaceguard name-collision", "<<theirs.GroupId>>"]
