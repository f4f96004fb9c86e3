# The database leaves with the group, but a snapshot of it stays.
uses: [options]
outside: [{call: rds.create_db_snapshot, with: {DBInstanceIdentifier: "<<db.identifier>>", DBSnapshotIdentifier: before-upgrade}}]
change: {audit: null, db: null}
outcome: fails
error: InvalidOptionGroupState
blocks: delete-blocked
fixes:
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "audit", in an update that does not delete it'
    first: {audit: {options: {retainOnDelete: true}}}
  - says: first delete DB snapshot before-upgrade by hand; and accept the permanent loss of what is deleted
    outside: [{call: rds.delete_db_snapshot, with: {DBSnapshotIdentifier: before-upgrade}}]
