# Version 15.2 came out before 14.8, so it is not one of its upgrade targets.
uses: [network, database]
before: {tuning: null, db: {properties: {engineVersion: "14.8", parameterGroupName: null}}}
change: {db: {properties: {engineVersion: "15.2", allowMajorVersionUpgrade: true}}}
outcome: fails
error: Cannot upgrade postgres from 14.8 to 15.2
blocks: update-rejected
stops: true
fixes:
  - says: 'set `engineVersion` to a version that RDS can upgrade it to, such as "15.3"'
    change: {db: {properties: {engineVersion: "15.3"}}}
