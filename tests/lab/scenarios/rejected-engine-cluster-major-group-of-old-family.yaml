# A major upgrade of a cluster comes with a new parameter group, but that is still of the old family.
uses: [aurora]
before: {tuning: {properties: {family: aurora-postgresql14}}, aurora: {properties: {engineVersion: "14.7"}}}
change:
  next: {type: "aws:rds:ClusterParameterGroup", properties: {family: aurora-postgresql14}}
  aurora: {properties: {engineVersion: "15.2", allowMajorVersionUpgrade: true, dbClusterParameterGroupName: "${next.name}"}}
outcome: fails
error: Please use a Parameter Group with DBParameterGroupFamily aurora-postgresql15
blocks: update-rejected
stops: true
fixes:
  - says: set `dbClusterParameterGroupName` to a group of the family aurora-postgresql15
    change: {next: {properties: {family: aurora-postgresql15}}}
