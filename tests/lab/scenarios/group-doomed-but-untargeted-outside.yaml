# The same with an outside holder, which would stop an update that did reach the group.
uses: [network, group]
before: {web: {properties: {name: web}}}
outside:
  - {call: ec2.create_network_interface, with: {SubnetId: "<<subnetA.id>>", Groups: ["<<web.id>>"]}}
change: {web: {properties: {description: two}}, subnetB: {properties: {tags: {team: a}}}}
args: [--target, "<<subnetB.urn>>"]
outcome: succeeds
quiet: true
