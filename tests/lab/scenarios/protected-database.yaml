# A protected database leaves the program.
uses: [network, database]
before: {db: {properties: {deletionProtection: true}}}
change: {db: null}
outcome: fails
error: InvalidParameter
blocks: delete-blocked
names: [deletionProtection]
fixes:
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "db", in an update that does not delete it'
    first: {db: {options: {retainOnDelete: true}}}
  - says: 'first deploy `deletionProtection: false` and an unused `finalSnapshotIdentifier` with `skipFinalSnapshot: false` on "db", in an update that does not delete it'
    first: {db: {properties: {deletionProtection: false, finalSnapshotIdentifier: last, skipFinalSnapshot: false}}}
    afterwards: [{call: rds.describe_db_snapshots, with: {DBSnapshotIdentifier: last}}]
  - says: 'first deploy `deletionProtection: false` on "db", in an update that does not delete it; and accept the permanent loss of its data'
    first: {db: {properties: {deletionProtection: false}}}
