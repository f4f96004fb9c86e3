# The provider refuses to delete a database with neither skipFinalSnapshot nor a name for the snapshot.
uses: [network, database]
before: {db: {properties: {skipFinalSnapshot: null}}}
change: {db: null}
outcome: fails
error: final
blocks: delete-blocked
names: [finalSnapshotIdentifier]
fixes:
  - says: 'first deploy an unused `finalSnapshotIdentifier` with `skipFinalSnapshot: false` on "db", in an update that does not delete it'
    first: {db: {properties: {finalSnapshotIdentifier: last, skipFinalSnapshot: false}}}
    afterwards: [{call: rds.describe_db_snapshots, with: {DBSnapshotIdentifier: last}}]
  - says: 'first deploy `skipFinalSnapshot: true` on "db", in an update that does not delete it; and accept the permanent loss of its data'
    first: {db: {properties: {skipFinalSnapshot: true}}}
