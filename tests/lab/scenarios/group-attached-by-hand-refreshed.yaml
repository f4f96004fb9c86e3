# A refresh sees that, and the update undoes it in time.
uses: [network, group, interface]
before:
  base: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}"}}
  nic: {properties: {securityGroups: ["${base.id}"]}}
outside:
  - {call: ec2.modify_network_interface_attribute, with: {NetworkInterfaceId: "<<nic.id>>", Groups: ["<<base.id>>", "<<web.id>>"]}}
change: {web: null}
args: [--refresh]
outcome: succeeds
quiet: true
