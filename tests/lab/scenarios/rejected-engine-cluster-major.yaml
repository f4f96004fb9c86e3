# An Aurora cluster takes a major upgrade that has the flag and a parameter group of the new family.
uses: [aurora]
before: {tuning: {properties: {family: aurora-postgresql14}}, aurora: {properties: {engineVersion: "14.7"}}}
change: {tuning: {properties: {family: aurora-postgresql15}}, aurora: {properties: {engineVersion: "15.2", allowMajorVersionUpgrade: true}}}
outcome: succeeds
quiet: true
