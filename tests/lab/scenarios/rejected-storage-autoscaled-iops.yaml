# A change of IOPS also sends the size in the state, which autoscaling has since outgrown.
uses: [network, database]
before: {db: {properties: {storageType: io1, iops: 1000, allocatedStorage: 100, maxAllocatedStorage: 500}}}
outside: [{call: rds.modify_db_instance, with: {DBInstanceIdentifier: "<<db.identifier>>", AllocatedStorage: 150, Iops: 1000, ApplyImmediately: true}}]
change: {db: {properties: {iops: 2000}}}
outcome: fails
error: Invalid storage size
blocks: update-rejected
stops: true
fixes:
  - says: 'run the update with `--refresh`, so that the provider sends the size that AWS has'
    args: [--refresh]
  - says: 'set `allocatedStorage` to 150'
    change: {db: {properties: {allocatedStorage: 150}}}
