# The same with the protocol spelled "all".
uses: [network, group]
change: {web: {properties: {ingress: [{protocol: all, fromPort: 0, toPort: 65535, cidrBlocks: [10.0.0.0/8]}]}}}
outcome: fails
error: must both be 0
blocks: rules-rejected
