# The group leaves the program, but --target leaves its delete out.
uses: [network, group]
outside:
  - {call: ec2.create_network_interface, with: {SubnetId: "<<subnetA.id>>", Groups: ["<<web.id>>"]}}
change: {web: null, subnetB: {properties: {tags: {team: a}}}}
args: [--target, "<<subnetB.urn>>"]
outcome: succeeds
quiet: true
