# The old group is retained and still in use, and the update deletes its standalone rule.
uses: [network, group, ssh]
before: {web: {options: {retainOnDelete: true}}}
outside: [{call: ec2.create_network_interface, as: manual, with: {SubnetId: "<<subnetA.id>>", Groups: ["<<web.id>>"]}}]
change: {web: {properties: {description: two}}}
outcome: succeeds
warns: dangling-reference
names: [outage, '"ssh"']
fixes:
  - says: first take network interface <<manual.NetworkInterface.NetworkInterfaceId>> off it
    outside: [{call: ec2.delete_network_interface, with: {NetworkInterfaceId: "<<manual.NetworkInterface.NetworkInterfaceId>>"}}]
