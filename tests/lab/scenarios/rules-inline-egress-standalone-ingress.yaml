# Inline rules in one direction and standalone rules in the other.
uses: [network, group, ssh]
before: {web: {properties: {egress: [{protocol: "-1", fromPort: 0, toPort: 0, cidrBlocks: [0.0.0.0/0]}]}}}
outcome: succeeds
quiet: true
