# --target replaces the group and leaves its holder out.
uses: [network, group, interface]
change: {web: {properties: {description: two}}}
args: [--target, "<<web.urn>>"]
outcome: fails
error: DependencyViolation
blocks: delete-blocked
names: ["<<nic.id>>"]
fixes:
  - {says: include "nic" in the update's targets, args: [--target, "<<web.urn>>", --target, "<<nic.urn>>"]}
