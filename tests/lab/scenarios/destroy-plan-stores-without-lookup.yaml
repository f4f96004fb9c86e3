# The pack asks AWS nothing about what refuses these deletes, so `destroy-check` finds no block. The state shows it, and
# the plan mends it: the pool is protected, and the cluster's final snapshot has no name.
before:
  users: {type: "aws:cognito:UserPool", properties: {deletionProtection: ACTIVE}}
  documents:
    type: aws:docdb:Cluster
    properties: {clusterIdentifierPrefix: documents-, masterUsername: app, masterPassword: lab-password}
outside: [{call: cognito-idp.admin_create_user, with: {UserPoolId: "<<users.id>>", Username: lovelace}}]
judged_in: destroy
outcome: fails
plans:
  keep:
    deployments: 1
    afterwards:
      - {call: cognito-idp.list_users, with: {UserPoolId: "<<users.id>>"}, has: lovelace}
      - {call: rds.describe_db_cluster_snapshots, with: {SnapshotType: manual}, has: final-documents-}
  delete:
    deployments: 1
    no_copy:
      - {call: cognito-idp.list_users, with: {UserPoolId: "<<users.id>>"}}
      - {call: rds.describe_db_cluster_snapshots, with: {SnapshotType: manual}, has: documents}
