# The storage has grown outside the program, and a refresh turns the program's unchanged size into a shrink.
uses: [network, database]
outside: [{call: rds.modify_db_instance, with: {DBInstanceIdentifier: "<<db.identifier>>", AllocatedStorage: 30, ApplyImmediately: true}}]
args: [--refresh]
outcome: fails
error: Invalid storage size
blocks: update-rejected
stops: true
fixes:
  - says: 'set `allocatedStorage` to 30'
    change: {db: {properties: {allocatedStorage: 30}}}
