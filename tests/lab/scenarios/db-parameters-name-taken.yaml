# A parameter group is renamed in the program without an alias.
before: {tuning: &group {type: "aws:rds:ParameterGroup", properties: {family: postgres16, name: tuning}}}
change: {tuning: null, settings: *group}
outcome: fails
error: DBParameterGroupAlreadyExists
blocks: name-collision
fixes:
  - {says: 'if "settings" is "tuning" renamed, add aliases: ["<<tuning.urn>>"]', change: {settings: {options: {aliases: ["<<tuning.urn>>"]}}}}
