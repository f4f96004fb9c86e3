# One permission under two descriptions. The provider sends it twice, and AWS refuses that.
uses: [network, group]
change:
  web:
    properties:
      ingress:
        - {protocol: tcp, fromPort: 22, toPort: 22, description: office, cidrBlocks: [10.1.0.0/16]}
        - {protocol: tcp, fromPort: 22, toPort: 22, description: vpn, cidrBlocks: [10.1.0.0/16]}
outcome: fails
error: InvalidPermission.Duplicate
blocks: rules-rejected
fixes:
  - says: keep the shared source in only one of ingress[0] and ingress[1]
    change: {web: {properties: {ingress: [{protocol: tcp, fromPort: 22, toPort: 22, description: office, cidrBlocks: [10.1.0.0/16]}]}}}
