# The holder leaves the program, but is deleted only at the end, after the delete that it blocks.
uses: [network, group, interface]
before: {web: {properties: {name: web}}}
change: {web: {properties: {description: two}}, nic: null}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
fixes:
  - {says: "remove `name` (or use `namePrefix`)", change: {web: {properties: {name: null}}}}
