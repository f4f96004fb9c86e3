# A source group given by name. The emulator resolves it; AWS documents that field for ids, so it earns a "may".
uses: [network, group]
before: {db: {type: "aws:ec2:SecurityGroup", properties: {vpcId: "${vpc.id}"}}}
change: {db: {properties: {ingress: [{protocol: tcp, fromPort: 22, toPort: 22, securityGroups: ["${web.name}"]}]}}}
outcome: succeeds
warns: rules-never-settle
fixes:
  - says: in ingress[0], give the group's id
    change: {db: {properties: {ingress: [{protocol: tcp, fromPort: 22, toPort: 22, securityGroups: ["${web.id}"]}]}}}
