# A major upgrade needs allowMajorVersionUpgrade.
uses: [network, database]
before: {tuning: null, db: {properties: {engineVersion: "14.8", parameterGroupName: null}}}
change: {db: {properties: {engineVersion: "15.3"}}}
outcome: fails
error: The AllowMajorVersionUpgrade flag must be present
blocks: update-rejected
stops: true
fixes:
  - says: 'set `allowMajorVersionUpgrade` to true'
    change: {db: {properties: {allowMajorVersionUpgrade: true}}}
