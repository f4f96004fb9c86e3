# One interface with a public address holds the group, the subnet and the gateway.
uses: [network, group, gateway]
outside:
  - {call: ec2.create_network_interface, as: a, with: {SubnetId: "<<subnetA.id>>", Groups: ["<<web.id>>"]}}
  - {call: ec2.allocate_address, as: address, with: {Domain: vpc}}
  - {call: ec2.associate_address, as: link, with: {AllocationId: "<<address.AllocationId>>", NetworkInterfaceId: "<<a.NetworkInterface.NetworkInterfaceId>>"}}
judged_in: destroy
outcome: fails
error: DependencyViolation
blocks: delete-blocked
fixes:
  - says: first delete or move network interface <<a.NetworkInterface.NetworkInterfaceId>>
    outside:
      - {call: ec2.disassociate_address, with: {AssociationId: "<<link.AssociationId>>"}}
      - {call: ec2.delete_network_interface, with: {NetworkInterfaceId: "<<a.NetworkInterface.NetworkInterfaceId>>"}}
plans:
  keep: {deployments: 0, names: [aws ec2 delete-network-interface]}
