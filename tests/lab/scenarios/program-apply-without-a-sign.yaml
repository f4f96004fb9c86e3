# Nothing in the preview shows that an apply declares the group, so the pack blocks it and says what to do.
program: inside-apply.js
outside: [{call: ec2.create_network_interface, as: manual, with: {SubnetId: "<<subnet.id>>", Groups: ["<<web.id>>"]}}]
change: {LOGS: two}
outcome: succeeds
blocks: delete-blocked
fixes:
  - {says: "can look like this: if so, put it in an ignore list", pack: {delete-blocked: {ignore: ["<<web.urn>>"]}}, overrides: true}
