# The program now reads the group with `get`, so the stack gives it up without deleting it.
uses: [network, group, interface]
change: {web: {properties: null, get: {id: "<<web.id>>"}}}
outside:
  - {call: ec2.create_network_interface, with: {SubnetId: "<<subnetA.id>>", Groups: ["<<web.id>>"]}}
outcome: succeeds
