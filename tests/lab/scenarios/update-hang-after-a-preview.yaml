# An advisory level lets the preview pass. The update repeats nothing of it, and explains the hang.
uses: [network, group]
outside: [{call: ec2.create_network_interface, as: stray, with: {SubnetId: "<<subnetA.id>>", Groups: ["<<web.id>>"]}}]
change: {web: {properties: {description: two}}}
pack: {delete-blocked: advisory}
judged_in: previewed-update
patient: true
logs: ["is waiting for these", "take network interface <<stray.NetworkInterface.NetworkInterfaceId>> off it"]
release: [{call: ec2.delete_network_interface, with: {NetworkInterfaceId: "<<stray.NetworkInterface.NetworkInterfaceId>>"}}]
outcome: succeeds
