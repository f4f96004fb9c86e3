# A rule moves out of the inline list, which is left out. That revokes nothing.
uses: [network, group]
before: {web: {properties: {ingress: [{protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: [10.2.0.0/16]}]}}}
change:
  web: {properties: {ingress: null}}
  ssh: {type: "aws:vpc:SecurityGroupIngressRule", properties: {securityGroupId: "${web.id}", ipProtocol: tcp, fromPort: 22, toPort: 22, cidrIpv4: 10.2.0.0/16}}
outcome: fails
error: InvalidPermission.Duplicate
blocks: name-collision
fixes:
  - says: 'set `ingress: []` on "web" for this update, and drop it after'
    change: {web: {properties: {ingress: []}}}
    then: {change: {web: {properties: {ingress: null}}}}
