# In a major upgrade AWS itself swaps the default parameter group for the new family's.
uses: [network, database]
before: {tuning: null, db: {properties: {engineVersion: "14.8", parameterGroupName: null}}}
change: {db: {properties: {engineVersion: "15.3", allowMajorVersionUpgrade: true}}}
outcome: succeeds
quiet: true
