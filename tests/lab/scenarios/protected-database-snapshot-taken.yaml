# An earlier database of the stack has left a final snapshot under the same name.
uses: [network, database]
before: {db: {properties: {skipFinalSnapshot: null, finalSnapshotIdentifier: final}}}
outside: [{call: rds.create_db_snapshot, with: {DBInstanceIdentifier: "<<db.identifier>>", DBSnapshotIdentifier: final}}]
change: {db: null}
outcome: fails
error: DBSnapshotAlreadyExists
blocks: delete-blocked
fixes:
  - says: 'first deploy an unused `finalSnapshotIdentifier` with `skipFinalSnapshot: false` on "db", in an update that does not delete it'
    first: {db: {properties: {finalSnapshotIdentifier: last, skipFinalSnapshot: false}}}
    afterwards: [{call: rds.describe_db_snapshots, with: {DBSnapshotIdentifier: last}}]
