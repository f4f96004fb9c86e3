# An empty list is not an omitted one: it revokes the standalone rule.
uses: [network, group, ssh]
before: {web: {properties: {ingress: []}}}
outcome: drifts
warns: rules-never-settle
fixes:
  - {says: 'remove the empty `ingress` from "web"', change: {web: {properties: {ingress: null}}}}
