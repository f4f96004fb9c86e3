# No rewrite of the list helps against a standalone rule, so at level remediate this still only warns.
uses: [network, group, ssh]
before: {web: {properties: {ingress: [{protocol: tcp, fromPort: 443, toPort: 443, cidrBlocks: [10.1.0.0/16]}]}}}
pack: {rules-never-settle: remediate}
outcome: drifts
warns: rules-never-settle
