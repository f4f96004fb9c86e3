# A taint replaces without asking the provider, so the new group is created first and meets its name.
uses: [network, group, interface]
before: {web: {properties: {name: web}}}
outside:
  - {pulumi: [state, taint, "<<web.urn>>", --yes]}
outcome: fails
error: InvalidGroup.Duplicate
blocks: name-collision
names: [taint]
