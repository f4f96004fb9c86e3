# The engine drops a remediation while it replaces the group. The next update applies it.
uses: [network, group]
change:
  web:
    properties:
      description: two
      ingress:
        - {protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: [10.1.0.0/16, 10.2.0.0/16]}
        - {protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: [10.1.0.0/16]}
outcome: drifts
warns: rules-never-settle
fixes:
  - says: set this policy to `remediate`, which rewrites them on every run
    pack: {rules-never-settle: remediate}
    entries: {web.ingress: 2}
    then: {pack: {rules-never-settle: remediate}, entries: {web.ingress: 1}}
