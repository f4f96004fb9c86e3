# Another stack uses the group through a StackReference, and keeps the old id until its own next update.
program: network.js
outside: [&app {program: app.js, stack: app, with: {NETWORK: dev}}]
change: {DESCRIPTION: two}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
names: ["<<app.id>>", "outside this stack, tagged for Pulumi stack lab/app"]
never_names: [first take]
loses_rules: <<app.id>>
fixes:
  - says: >-
      first leave "web" as it is deployed, add a second security group beside it with another name, the new settings and all of its rules,
      and use and export that one as `group`; and
      then update the stacks that read `group`, so that the old one is free of network interface <<app.id>>; and
      last remove "web"
    change: {DESCRIPTION: null, SECOND: "yes"}
    then: {outside: [*app], change: {WITHOUT_FIRST: "yes"}}
