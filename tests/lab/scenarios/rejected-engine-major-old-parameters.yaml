# A major upgrade cannot keep a custom parameter group of the old family.
uses: [network, database]
before: {tuning: {properties: {family: postgres14}}, db: {properties: {engineVersion: "14.8"}}}
change: {db: {properties: {engineVersion: "15.3", allowMajorVersionUpgrade: true}}}
outcome: fails
error: You must explicitly specify a new DB instance parameter group
blocks: update-rejected
stops: true
fixes:
  - says: 'set `parameterGroupName` to a group of the family postgres15'
    change: {tuning: {properties: {family: postgres15}}}
