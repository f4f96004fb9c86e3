# The same change with a generated name: the database moves to the new group in time.
uses: [network, database]
change: {tuning: {properties: {description: two}}}
outcome: succeeds
quiet: true
