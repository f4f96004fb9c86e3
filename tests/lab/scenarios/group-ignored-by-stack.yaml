# So does the stack's own config.
uses: [network, group, interface]
before: {web: {properties: {name: web}}}
outside:
  - {pulumi: [config, set, --plaintext, --path, "replaceguard:ignore[0]", "<<web.urn>>"]}
change: {web: {properties: {description: two}}}
outcome: fails
error: DependencyViolation
warns: delete-blocked
names: [only a warning]
