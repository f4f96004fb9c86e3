# One rule lists a range twice.
uses: [network, group]
change: {web: {properties: {ingress: [{protocol: tcp, fromPort: 22, toPort: 22, description: ssh, cidrBlocks: [10.1.0.0/16, 10.1.0.0/16]}]}}}
outcome: drifts
warns: rules-never-settle
fixes:
  - {says: "set this policy to `remediate`, which rewrites them on every run", pack: {rules-never-settle: remediate}}
