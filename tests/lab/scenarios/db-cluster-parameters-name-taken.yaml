# A cluster parameter group made by hand has the name already.
outside:
  - {call: rds.create_db_cluster_parameter_group, with: {DBClusterParameterGroupName: tuning, DBParameterGroupFamily: aurora-postgresql16, Description: by hand}}
change: {tuning: {type: "aws:rds:ClusterParameterGroup", properties: {name: tuning, family: aurora-postgresql16}}}
outcome: fails
error: DBParameterGroupAlreadyExists
blocks: name-collision
fixes:
  - {says: 'add import: "tuning"', change: {tuning: {properties: {description: by hand}, options: {import: tuning}}}}
  - {says: "give it another `name`", change: {tuning: {properties: {name: settings}}}}
