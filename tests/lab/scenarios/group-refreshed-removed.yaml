# And this group is deleted, while an outside interface uses it.
uses: [network, group]
outside:
  - {call: ec2.create_network_interface, as: stray, with: {SubnetId: "<<subnetA.id>>", Groups: ["<<web.id>>"]}}
change: {web: null}
args: [--refresh]
outcome: fails
error: DependencyViolation
blocks: delete-blocked
names: ["<<stray.NetworkInterface.NetworkInterfaceId>>"]
