# The group is now read with `get`. Only a stack output still has its id.
program: now-read.js
outside: [{call: ec2.create_network_interface, with: {SubnetId: "<<subnet.id>>", Groups: ["<<shared.id>>"]}}]
change: {GROUP: "<<shared.id>>"}
outcome: succeeds
warns: delete-blocked
names: ["read with `get`"]
