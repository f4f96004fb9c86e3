# The pack's ignore list turns the block on a removed group into a warning.
uses: [network, group]
outside:
  - {call: ec2.create_network_interface, with: {SubnetId: "<<subnetA.id>>", Groups: ["<<web.id>>"]}}
change: {web: null}
pack: {delete-blocked: {ignore: ["<<web.urn>>"]}}
outcome: fails
error: DependencyViolation
warns: delete-blocked
names: [only a warning]
