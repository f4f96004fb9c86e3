# One group under two logical names: the new one imports it, and the old one leaves the program and deletes it.
uses: [network, group]
change:
  web: null
  front: {type: "aws:ec2:SecurityGroup", properties: {name: "<<web.name>>", vpcId: "${vpc.id}", description: one}, options: {import: "<<web.id>>"}}
outcome: loses
blocks: silent-delete
names: ["<<web.urn>>"]
fixes:
  - {says: 'if "front" is "web" renamed, add aliases: ["<<web.urn>>"]', change: {front: {options: {aliases: ["<<web.urn>>"]}}}}
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "web", in an update that does not delete it'
    first: {web: {options: {retainOnDelete: true}}}
