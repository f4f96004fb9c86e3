# Leaving `ingress` out revokes nothing, so the other group's rule still holds this one.
uses: [network, group]
before:
  db:
    type: aws:ec2:SecurityGroup
    properties: {vpcId: "${vpc.id}", ingress: [{protocol: tcp, fromPort: 5432, toPort: 5432, securityGroups: ["${web.id}"]}]}
change: {web: null, db: {properties: {ingress: null}}}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
fixes:
  - {says: 'set `ingress` of "db" to a value without it', change: {db: {properties: {ingress: []}}}}
