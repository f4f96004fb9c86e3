# A version that names only the major release matches whichever minor release is running.
uses: [network, database]
before: {tuning: {properties: {family: postgres14}}, db: {properties: {engineVersion: "14.7"}}}
change: {db: {properties: {engineVersion: "14"}}}
outcome: succeeds
quiet: true
