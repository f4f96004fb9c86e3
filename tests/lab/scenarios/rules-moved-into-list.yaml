# A standalone rule moves into the inline list, which is applied before the rule is deleted.
uses: [network, group, ssh]
change: {ssh: null, web: &inline {properties: {ingress: [{protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: [10.2.0.0/16]}]}}}
outcome: fails
error: InvalidPermission.Duplicate
blocks: name-collision
fixes:
  - says: 'use two updates: take it out of "ssh", then add it to `ingress`'
    change: {web: {properties: {ingress: null}}}
    then: {change: {web: *inline}}
