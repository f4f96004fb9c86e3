# With skipDestroy the provider never asks AWS to delete it.
before: {tuning: {type: "aws:rds:ParameterGroup", properties: {family: postgres16, skipDestroy: true}}}
outside:
  - {call: rds.create_db_instance, with: {DBInstanceIdentifier: reports, Engine: postgres, DBInstanceClass: db.t3.micro, DBParameterGroupName: "<<tuning.name>>"}}
change: {tuning: {properties: {family: postgres17}}}
outcome: succeeds
quiet: true
