# A cluster of another stack keeps the old group.
uses: [aurora]
before: {aurora: null}
outside:
  - call: rds.create_db_cluster
    with: {DBClusterIdentifier: reports, Engine: aurora-postgresql, MasterUsername: app, MasterUserPassword: lab-password, DBClusterParameterGroupName: "<<tuning.name>>"}
change: {tuning: {properties: {description: two}}}
outcome: fails
error: InvalidDBParameterGroupState
blocks: delete-blocked
names: [reports]
