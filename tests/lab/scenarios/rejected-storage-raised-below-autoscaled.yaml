# The program raises the size, but autoscaling has already gone further.
uses: [network, database]
before: {db: {properties: {maxAllocatedStorage: 100}}}
outside: [{call: rds.modify_db_instance, with: {DBInstanceIdentifier: "<<db.identifier>>", AllocatedStorage: 40, ApplyImmediately: true}}]
change: {db: {properties: {allocatedStorage: 30}}}
outcome: fails
error: Invalid storage size
blocks: update-rejected
names: ["30 GiB; it has 40 GiB"]
stops: true
fixes:
  - {says: "set `allocatedStorage` to 40", change: {db: {properties: {allocatedStorage: 40}}}}
