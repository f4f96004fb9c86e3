# A group that exists loses its `name` input. Nothing is replaced, so the outside interface does not matter.
uses: [network, group]
before: {web: {properties: {name: web}}}
outside:
  - {call: ec2.create_network_interface, with: {SubnetId: "<<subnetA.id>>", Groups: ["<<web.id>>"]}}
pack: {fixed-name: {includeUnchanged: true}}
outcome: succeeds
warns: fixed-name
never_names: [namePrefix]
fixes:
  - says: "remove `name`, so that Pulumi generates one"
    change: {web: {properties: {name: null}}}
    afterwards: [{call: ec2.describe_security_groups, with: {GroupIds: ["<<web.id>>"]}}]
