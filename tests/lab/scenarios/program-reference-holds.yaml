# Another stack uses the group through a StackReference, and keeps the old id until its own next update.
program: network.js
outside: [&app {program: app.js, stack: app, with: {NETWORK: dev}}]
change: {DESCRIPTION: two}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
names: [outside this stack]
fixes:
  - says: first take network interface <<app.id>> off it
    change: {DESCRIPTION: null, SECOND: "yes"}
    then: {outside: [*app], change: {WITHOUT_FIRST: "yes"}}
