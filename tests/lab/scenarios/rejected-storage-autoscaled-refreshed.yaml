# The program has an autoscaling limit, so the provider accepts the larger size that a refresh finds.
uses: [network, database]
before: {db: {properties: {maxAllocatedStorage: 100}}}
outside: [{call: rds.modify_db_instance, with: {DBInstanceIdentifier: "<<db.identifier>>", AllocatedStorage: 30, ApplyImmediately: true}}]
change: {db: {properties: {instanceClass: db.t3.small}}}
args: [--refresh]
outcome: succeeds
quiet: true
