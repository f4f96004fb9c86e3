# The snapshot that holds the group does not exist until the database is deleted.
uses: [options]
before: {db: {properties: {skipFinalSnapshot: null, finalSnapshotIdentifier: last}}}
change: {audit: null, db: null}
outcome: fails
error: InvalidOptionGroupState
blocks: delete-blocked
names: [final snapshot]
fixes:
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "audit", in an update that does not delete it'
    first: {audit: {options: {retainOnDelete: true}}}
