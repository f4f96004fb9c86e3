# One permission under two descriptions. No rewrite keeps both, so remediation leaves it to a person.
uses: [network, group]
change:
  web:
    properties:
      ingress:
        - {protocol: tcp, fromPort: 22, toPort: 22, description: office, cidrBlocks: [10.1.0.0/16]}
        - {protocol: tcp, fromPort: 22, toPort: 22, description: vpn, cidrBlocks: [10.1.0.0/16]}
pack: {rules-never-settle: remediate}
outcome: drifts
warns: rules-never-settle
fixes:
  - says: keep the shared source in only one of ingress[0] and ingress[1]
    change: {web: {properties: {ingress: [{protocol: tcp, fromPort: 22, toPort: 22, description: office, cidrBlocks: [10.1.0.0/16]}]}}}
