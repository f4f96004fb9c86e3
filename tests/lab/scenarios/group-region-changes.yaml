# The group moves to another region. The old one is looked up where it is.
before: {web: {type: "aws:ec2:SecurityGroup", properties: {region: us-east-1}}}
outside:
  - {call: ec2.describe_subnets, as: default, with: {}}
  - {call: ec2.create_network_interface, as: stray, with: {SubnetId: "<<default.Subnets.0.SubnetId>>", Groups: ["<<web.id>>"]}}
change: {web: {properties: {region: us-west-2}}}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
names: ["<<stray.NetworkInterface.NetworkInterfaceId>>"]
