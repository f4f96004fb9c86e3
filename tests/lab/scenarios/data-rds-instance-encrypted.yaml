# Turning encryption on replaces the database, and its state says to take no snapshot.
uses: [network, database]
before: {db: {properties: {identifier: orders}}}
change: {db: {properties: {storageEncrypted: true}}}
data: [{call: rds.describe_db_instances, with: {}, has: "<<db.resourceId>>"}]
no_copy: [{call: rds.describe_db_snapshots, with: {SnapshotType: manual}, has: orders}]
outcome: succeeds
warns: data-loss
names: [storageEncrypted]
