# The instance is protected in the program, under `ignoreChanges`, and the name of its final snapshot is taken. The
# cluster and the load balancer were protected by hand.
uses: [network, group, database, balancer]
before:
  key: {type: "aws:kms:Key"}
  db:
    properties: {deletionProtection: true, skipFinalSnapshot: false, finalSnapshotIdentifier: last, storageEncrypted: true, kmsKeyId: "${key.arn}"}
    options: {protect: true, ignoreChanges: [deletionProtection]}
  aurora:
    type: aws:rds:Cluster
    properties: {clusterIdentifier: orders, engine: aurora-postgresql, masterUsername: app, masterPassword: lab-password, skipFinalSnapshot: true}
outside:
  - {call: rds.create_db_snapshot, with: {DBInstanceIdentifier: "<<db.identifier>>", DBSnapshotIdentifier: last}}
  - {call: rds.modify_db_cluster, with: {DBClusterIdentifier: orders, DeletionProtection: true}}
  - {call: elbv2.modify_load_balancer_attributes, with: {LoadBalancerArn: "<<alb.arn>>", Attributes: [{Key: deletion_protection.enabled, Value: "true"}]}}
judged_in: destroy
outcome: fails
error: protect
blocks: delete-blocked
findings: 4
names: ['RDS instance "db" (<<db.identifier>>)']
plans:
  keep:
    deployments: 1
    afterwards:
      - {call: rds.describe_db_snapshots, with: {SnapshotType: manual}, has: final-db-}
      - {call: rds.describe_db_cluster_snapshots, with: {SnapshotType: manual}, has: final-aurora-}
      - {call: kms.describe_key, with: {KeyId: "<<key.id>>"}, has: '"KeyState": "Enabled"'}
  delete:
    deployments: 1
    no_copy: [{call: rds.describe_db_snapshots, with: {SnapshotType: manual}, has: final-db-}]
