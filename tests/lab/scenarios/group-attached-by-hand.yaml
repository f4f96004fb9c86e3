# Someone gave the group to the stack's own interface. The program does not change, so nothing takes it off.
uses: [network, group, interface]
before:
  base: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}"}}
  nic: {properties: {securityGroups: ["${base.id}"]}}
outside:
  - {call: ec2.modify_network_interface_attribute, with: {NetworkInterfaceId: "<<nic.id>>", Groups: ["<<base.id>>", "<<web.id>>"]}}
change: {web: null}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
names: ["<<nic.id>>", --refresh]
