# The VPC's delete-first takes the subnets, the interface and the group along, in a working order.
uses: [network, group, interface]
before: {web: {properties: {name: web}}}
change:
  vpc: {properties: {cidrBlock: 10.0.0.0/17}, options: {deleteBeforeReplace: true}}
outcome: succeeds
