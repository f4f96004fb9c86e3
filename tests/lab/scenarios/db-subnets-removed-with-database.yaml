# The database and both of its groups leave together.
uses: [network, database]
change: {db: null, subnets: null, tuning: null}
outcome: succeeds
warns: data-loss
