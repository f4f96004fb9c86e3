# The same entry twice, which the provider collapses.
uses: [network, group]
change:
  web:
    properties:
      ingress:
        - {protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: [10.1.0.0/16]}
        - {protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: [10.1.0.0/16]}
outcome: succeeds
quiet: true
