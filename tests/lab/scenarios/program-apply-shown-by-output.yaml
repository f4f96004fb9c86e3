# The preview skips the apply that declares the group. An output that had its id is now unknown.
program: inside-apply.js
before: {SHOWN_BY: output}
outside: [{call: ec2.create_network_interface, as: manual, with: {SubnetId: "<<subnet.id>>", Groups: ["<<web.id>>"]}}]
change: {LOGS: two}
outcome: succeeds
warns: delete-blocked
names: ["declared inside an `apply`"]
