# Without a refresh the provider does not know that the storage has grown, and sends no size with another edit.
uses: [network, database]
outside: [{call: rds.modify_db_instance, with: {DBInstanceIdentifier: "<<db.identifier>>", AllocatedStorage: 30, ApplyImmediately: true}}]
change: {db: {properties: {instanceClass: db.t3.small}}}
outcome: succeeds
quiet: true
