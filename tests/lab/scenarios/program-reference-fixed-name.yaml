# The shared group has a fixed name, so it is deleted first, and its own stack uses it too.
program: network.js
before: {NAME: web, OWN_HOLDER: "yes"}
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
