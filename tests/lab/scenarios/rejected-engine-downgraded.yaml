# A database cannot go back to an older version.
uses: [network, database]
before: {tuning: {properties: {family: postgres14}}, db: {properties: {engineVersion: "14.8", autoMinorVersionUpgrade: false}}}
change: {db: {properties: {engineVersion: "14.7"}}}
outcome: fails
error: Cannot upgrade postgres from 14.8 to 14.7
blocks: update-rejected
stops: true
fixes:
  - says: 'set `engineVersion` to "14.8"'
    change: {db: {properties: {engineVersion: "14.8"}}}
