# The VPC is replaced, which replaces the subnet and the interface. The fixed-name group deletes first, too early.
uses: [network, group, interface]
before: {web: {properties: {name: web}}}
change:
  vpc: {properties: {cidrBlock: 10.1.0.0/16}}
  subnetA: {properties: {cidrBlock: 10.1.1.0/24}}
  subnetB: {properties: {cidrBlock: 10.1.2.0/24}}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
names: [vpcId]
fixes:
  - {says: "remove `name` (or use `namePrefix`)", change: {web: {properties: {name: null}}}}
