# Through the Automation API, the warning reaches onOutput while the delete still hangs.
program: component.js
before: {NAME: web}
change: {DESCRIPTION: two}
judged_in: update
patient: true
outcome: fails
error: DependencyViolation
warns: delete-blocked
logs: ["this stack: nic", "Unless this update also moves them", "remove `name`"]
