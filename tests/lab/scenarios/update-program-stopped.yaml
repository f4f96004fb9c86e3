# The Automation API's up is stopped before the group loses its rule.
program: component.js
before: {NAME: web}
change: {DESCRIPTION: two}
pack: {delete-blocked: {stopUnpreviewed: true}}
judged_in: update
outcome: fails
error: DependencyViolation
blocks: delete-blocked
names: ["this stack: nic", stopUnpreviewed]
fixes:
  - {says: "remove `name` (or use `namePrefix`)", change: {NAME: null}}
