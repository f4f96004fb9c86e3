# A small database moves to gp3 without a size in the request, so it does not matter that autoscaling has outgrown the state.
uses: [network, database]
before: {db: {properties: {storageType: gp2, maxAllocatedStorage: 100}}}
outside: [{call: rds.modify_db_instance, with: {DBInstanceIdentifier: "<<db.identifier>>", AllocatedStorage: 30, ApplyImmediately: true}}]
change: {db: {properties: {storageType: gp3}}}
outcome: succeeds
quiet: true
