# An unrelated update reads AWS's newer version into the state, so the next update is a downgrade even without a refresh.
uses: [network, database]
before: {tuning: {properties: {family: postgres14}}, db: {properties: {engineVersion: "14.7"}}}
outside: [{call: rds.modify_db_instance, with: {DBInstanceIdentifier: "<<db.identifier>>", EngineVersion: "14.8", ApplyImmediately: true}}]
first: {db: {properties: {tags: {team: orders}}}}
outcome: fails
error: Cannot upgrade postgres from 14.8 to 14.7
blocks: update-rejected
stops: true
fixes:
  - says: 'set `engineVersion` to "14.8"'
    change: {db: {properties: {engineVersion: "14.8"}}}
  - says: 'keep the version as it is: ignoreChanges: ["engineVersion"]'
    change: {db: {options: {ignoreChanges: [engineVersion]}}}
