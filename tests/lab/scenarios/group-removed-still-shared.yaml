# A group leaves the program while another team's interface uses it.
uses: [network, group]
outside: [{call: ec2.create_network_interface, with: {SubnetId: "<<subnetA.id>>", Groups: ["<<web.id>>"]}}]
change: {web: null}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
names: ["Fix: keep it in AWS"]
fixes:
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "web", in an update that does not delete it'
    first: {web: {options: {retainOnDelete: true}}}
    afterwards: &exists [{call: ec2.describe_security_groups, with: {GroupIds: ["<<web.id>>"]}}]
  - says: "hand it to another stack: pulumi state move --dest OTHER '<<web.urn>>'"
    outside: [{pulumi: [stack, init, other, --no-select]}, {pulumi: [state, move, --dest, other, "<<web.urn>>", --yes]}]
    afterwards: *exists
