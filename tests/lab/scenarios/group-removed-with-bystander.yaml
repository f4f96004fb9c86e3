# A parameter that had the group's id leaves too. It explains no interface.
uses: [network, group]
before: {note: {type: "aws:ssm:Parameter", properties: {type: String, value: "${web.id}"}}}
outside: [{call: ec2.create_network_interface, as: manual, with: {SubnetId: "<<subnetA.id>>", Groups: ["<<web.id>>"]}}]
change: {web: null, note: null}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
