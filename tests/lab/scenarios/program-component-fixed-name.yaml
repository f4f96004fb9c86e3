# A component's fixed-name group changes its description while its sibling uses it.
program: component.js
before: {NAME: web}
change: {DESCRIPTION: two}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
names: ["this stack: nic", outage]
fixes:
  - {says: "remove `name` (or use `namePrefix`)", change: {NAME: null}}
