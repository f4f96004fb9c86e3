# A fixed-name cluster parameter group changes its description while a cluster uses it.
uses: [aurora]
before: {tuning: {properties: {name: tuning}}}
change: {tuning: {properties: {description: two}}}
outcome: fails
error: InvalidDBParameterGroupState
blocks: delete-blocked
names: [orders]
fixes:
  - {says: "remove `name` (or use `namePrefix`)", change: {tuning: {properties: {name: null}}}}
