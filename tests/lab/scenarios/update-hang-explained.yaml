# The engine asks no pack about a removal. The log names the holder, and the update goes on once that is gone.
uses: [network, group]
outside: [{call: ec2.create_network_interface, as: stray, with: {SubnetId: "<<subnetA.id>>", Groups: ["<<web.id>>"]}}]
change: {web: null}
judged_in: update
patient: true
logs: ["is waiting for these", "take network interface <<stray.NetworkInterface.NetworkInterfaceId>> off it"]
release: [{call: ec2.delete_network_interface, with: {NetworkInterfaceId: "<<stray.NetworkInterface.NetworkInterfaceId>>"}}]
outcome: succeeds
warns: not-checked
