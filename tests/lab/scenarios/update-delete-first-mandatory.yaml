# The order is a fact that an update knows too. Nothing holds the group, so only the level stops it.
uses: [network, group]
before: {web: {properties: {name: web}}}
change: {web: {properties: {description: two}}}
pack: {delete-before-replace: mandatory}
judged_in: update
outcome: succeeds
blocks: delete-before-replace
fixes:
  - {says: "remove `name` (or use `namePrefix`)", change: {web: {properties: {name: null}}}}
