# With no preview the service may yet move, so the pack only warns: in the log, while the delete still hangs.
uses: [network, group, cluster, service, ssh]
before: {web: {properties: {name: web}}}
change: {web: {properties: {description: two}}}
judged_in: update
patient: true
outcome: fails
error: DependencyViolation
warns: delete-blocked
logs: ["<<service.name>>", "Unless this update also moves them", "remove `name`"]
