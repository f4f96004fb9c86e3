# A database of another stack keeps the old parameter group.
before: {tuning: {type: "aws:rds:ParameterGroup", properties: {family: postgres16}}}
outside:
  - {call: rds.create_db_instance, with: {DBInstanceIdentifier: reports, Engine: postgres, DBInstanceClass: db.t3.micro, DBParameterGroupName: "<<tuning.name>>"}}
change: {tuning: {properties: {family: postgres17}}}
outcome: fails
error: InvalidDBParameterGroupState
blocks: delete-blocked
names: [reports]
fixes:
  - {says: 'keep the DB parameter group as it is: ignoreChanges: ["family"]', change: {tuning: {options: {ignoreChanges: [family]}}}}
