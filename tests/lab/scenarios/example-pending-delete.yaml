# The example in docs/policies/pending-delete.md. Run `make docs` after a change.
before:
  vpc:
    type: aws:ec2:Vpc
    properties:
      cidrBlock: 10.0.0.0/16
  subnet:
    type: aws:ec2:Subnet
    properties:
      vpcId: ${vpc.id}
      cidrBlock: 10.0.1.0/24
  web:
    type: aws:ec2:SecurityGroup
    properties:
      description: Web traffic
      vpcId: ${vpc.id}
outside:
  - {call: ec2.create_network_interface, as: manual, with: {SubnetId: "<<subnet.id>>", Groups: ["<<web.id>>"]}}
first: {web: {properties: {description: Public web traffic}}}
outcome: fails
error: DependencyViolation
warns: pending-delete
fixes:
  - says: first take network interface <<manual.NetworkInterface.NetworkInterfaceId>> off it
    outside:
      - {call: ec2.delete_network_interface, with: {NetworkInterfaceId: "<<manual.NetworkInterface.NetworkInterfaceId>>"}}
