# A fixed-name group is renamed without an alias while an outside interface uses it. Another name alone would leave it held.
uses: [network, group]
before: {web: {properties: {name: web}}}
outside: [{call: ec2.create_network_interface, as: manual, with: {SubnetId: "<<subnetA.id>>", Groups: ["<<web.id>>"]}}]
change: {web: null, front: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}", description: one, name: web}}}
outcome: fails
error: InvalidGroup.Duplicate
blocks: name-collision
fixes:
  - {says: 'if "front" is "web" renamed, add aliases: ["<<web.urn>>"]', change: {front: {options: {aliases: ["<<web.urn>>"]}}}}
  - says: first take network interface <<manual.NetworkInterface.NetworkInterfaceId>> off it; and give it another `name`
    outside: [{call: ec2.delete_network_interface, with: {NetworkInterfaceId: "<<manual.NetworkInterface.NetworkInterfaceId>>"}}]
    change: {front: {properties: {name: front}}}
