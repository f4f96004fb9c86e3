# A protected cluster with no name for its final snapshot leaves the program.
uses: [aurora]
before: {aurora: {properties: {deletionProtection: true, skipFinalSnapshot: null}}}
change: {aurora: null}
outcome: fails
error: final_snapshot_identifier
blocks: delete-blocked
fixes:
  - says: 'first deploy `deletionProtection: false` and an unused `finalSnapshotIdentifier` with `skipFinalSnapshot: false` on "aurora", in an update that does not delete it'
    first: {aurora: {properties: {deletionProtection: false, finalSnapshotIdentifier: last, skipFinalSnapshot: false}}}
    afterwards: [{call: rds.describe_db_cluster_snapshots, with: {DBClusterSnapshotIdentifier: last}}]
  - says: 'first deploy `deletionProtection: false` and `skipFinalSnapshot: true` on "aurora", in an update that does not delete it; and accept the permanent loss of its data'
    first: {aurora: {properties: {deletionProtection: false, skipFinalSnapshot: true}}}
