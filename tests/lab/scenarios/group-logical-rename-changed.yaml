# The resource is renamed and its description changes. An alias alone would make that a delete-first.
uses: [network, group, interface]
before: {web: {properties: {name: web}}}
change:
  web: null
  frontend: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}", name: web, description: two}}
  nic: {properties: {securityGroups: ["${frontend.id}"]}}
outcome: fails
error: InvalidGroup.Duplicate
blocks: name-collision
fixes:
  - says: 'if "frontend" is "web" renamed, add aliases: ["<<web.urn>>"] and ignoreChanges: ["description"]'
    change: {frontend: {options: {aliases: ["<<web.urn>>"], ignoreChanges: [description]}}}
