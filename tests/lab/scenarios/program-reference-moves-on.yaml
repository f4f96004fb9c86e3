# The stack exports a new group and drops the old one, which another stack still has through a StackReference.
program: network.js
outside: [&app {program: app.js, stack: app, with: {NETWORK: dev}}]
change: {SECOND: "yes", WITHOUT_FIRST: "yes"}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
names: ["<<app.id>>", "outside this stack, tagged for Pulumi stack lab/app"]
never_names: [first take]
loses_rules: <<app.id>>
fixes:
  - says: >-
      first keep "web" and all of its rules in the program for this update, with `group` exporting the new one; and
      then update the stacks that read `group`, so that the old one is free of network interface <<app.id>>; and
      last remove "web"
    change: {WITHOUT_FIRST: null}
    then: {outside: [*app], change: {WITHOUT_FIRST: "yes"}}
