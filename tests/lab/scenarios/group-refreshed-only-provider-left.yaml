# Only the provider stays in the program. After a refresh, that looks to a pack like `refresh --run-program`.
before:
  east: {type: "pulumi:providers:aws", properties: {region: us-east-1}}
  web: {type: "aws:ec2:SecurityGroup", options: {provider: "${east}"}}
outside:
  - {call: ec2.describe_subnets, as: default, with: {}}
  - {call: ec2.create_network_interface, with: {SubnetId: "<<default.Subnets.0.SubnetId>>", Groups: ["<<web.id>>"]}}
change: {web: null}
args: [--refresh]
outcome: fails
error: DependencyViolation
blocks: delete-blocked
