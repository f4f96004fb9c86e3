# Without a refresh the provider does not know that AWS has upgraded the database, and sends no version with another edit.
uses: [network, database]
before: {tuning: {properties: {family: postgres14}}, db: {properties: {engineVersion: "14.7"}}}
outside: [{call: rds.modify_db_instance, with: {DBInstanceIdentifier: "<<db.identifier>>", EngineVersion: "14.8", ApplyImmediately: true}}]
change: {db: {properties: {instanceClass: db.t3.small}}}
outcome: succeeds
quiet: true
