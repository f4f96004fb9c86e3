# Only AWS has the protection, and without applyImmediately the provider leaves it on.
uses: [aurora]
before: {aurora: {properties: {applyImmediately: null, skipFinalSnapshot: null, finalSnapshotIdentifier: last}}}
outside: [{call: rds.modify_db_cluster, with: {DBClusterIdentifier: orders, DeletionProtection: true}}]
change: {aurora: null}
outcome: fails
error: InvalidParameterCombination
blocks: delete-blocked
never_names: [permanent loss]
fixes:
  - says: first turn its deletion protection off in AWS
    outside: [{call: rds.modify_db_cluster, with: {DBClusterIdentifier: orders, DeletionProtection: false}}]
