# A source group given by name.
uses: [network, group]
before: {db: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}"}}}
change: {db: {properties: {ingress: [{protocol: tcp, fromPort: 22, toPort: 22, securityGroups: ["${web.name}"]}]}}}
outcome: fails
error: InvalidGroup.NotFound
warns: rules-never-settle
fixes:
  - says: in ingress[0], give the group's id
    change: {db: {properties: {ingress: [{protocol: tcp, fromPort: 22, toPort: 22, securityGroups: ["${web.id}"]}]}}}
