# With no AWS call, a holder that the stack shows still blocks a delete-first.
uses: [network, group, interface]
before: {web: {properties: {name: web}}}
change: {web: {properties: {description: two}}}
pack: {delete-blocked: {liveChecks: false}}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
warns: not-checked
names: ["<<nic.id>>"]
