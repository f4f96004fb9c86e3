# The group's own id as a source is read back as self.
uses: [network, group]
change: {web: {properties: {ingress: [{protocol: tcp, fromPort: 22, toPort: 22, securityGroups: ["<<web.id>>"]}]}}}
outcome: drifts
warns: rules-never-settle
fixes:
  - says: 'in place of ingress[0], write {protocol: "tcp", fromPort: 22, toPort: 22, self: true}'
    change: {web: {properties: {ingress: [{protocol: tcp, fromPort: 22, toPort: 22, self: true}]}}}
  - {says: "set this policy to `remediate`, which rewrites them on every run", pack: {rules-never-settle: remediate}}
