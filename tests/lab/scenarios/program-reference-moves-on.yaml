# The stack exports a new group and drops the old one, which another stack still has through a StackReference.
program: network.js
outside: [{program: app.js, stack: app, with: {NETWORK: dev}}]
change: {SECOND: "yes", WITHOUT_FIRST: "yes"}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
names: ["<<app.id>>"]
