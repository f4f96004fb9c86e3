# The group leaves with the outputs that had its id, so nothing suggests an apply or a get.
program: component.js
outside: [{call: ec2.create_network_interface, as: manual, with: {SubnetId: "<<subnet.id>>", Groups: ["<<web.id>>"]}}]
change: {WITHOUT_GROUP: "yes"}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
names: ["<<manual.NetworkInterface.NetworkInterfaceId>>"]
fixes:
  - {says: keep the security group in the program, change: {WITHOUT_GROUP: null}}
