# A fixed-name parameter group changes its description while a database uses it.
uses: [network, database]
before: {tuning: {properties: {name: tuning}}}
change: {tuning: {properties: {description: two}}}
outcome: fails
error: InvalidDBParameterGroupState
blocks: delete-blocked
names: ["<<db.identifier>>"]
fixes:
  - {says: "remove `name` (or use `namePrefix`)", change: {tuning: {properties: {name: null}}}}
