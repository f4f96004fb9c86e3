# AWS has upgraded the database, and a refresh turns the program's unchanged version into a downgrade.
uses: [network, database]
before: {tuning: {properties: {family: postgres14}}, db: {properties: {engineVersion: "14.7"}}}
outside: [{call: rds.modify_db_instance, with: {DBInstanceIdentifier: "<<db.identifier>>", EngineVersion: "14.8", ApplyImmediately: true}}]
args: [--refresh]
outcome: fails
error: Cannot upgrade postgres from 14.8 to 14.7
blocks: update-rejected
stops: true
fixes:
  - says: 'set `engineVersion` to "14.8"'
    change: {db: {properties: {engineVersion: "14.8"}}}
