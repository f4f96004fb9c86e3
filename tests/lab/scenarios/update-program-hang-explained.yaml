# Through the Automation API: the hang is explained, and the unseen removal gets no green tick.
program: component.js
outside: [{call: ec2.create_network_interface, as: stray, with: {SubnetId: "<<subnet.id>>", Groups: ["<<web.id>>"]}}]
change: {WITHOUT_GROUP: "yes"}
judged_in: update
patient: true
logs: ["is waiting for these", "take network interface <<stray.NetworkInterface.NetworkInterfaceId>> off it"]
release: [{call: ec2.delete_network_interface, with: {NetworkInterfaceId: "<<stray.NetworkInterface.NetworkInterfaceId>>"}}]
outcome: succeeds
warns: not-checked
