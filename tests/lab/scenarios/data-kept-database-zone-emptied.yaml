# An empty zone leaves the choice to AWS, which has made it already. The database stays, with or without a preview.
uses: [network, database]
before: {db: {properties: {availabilityZone: us-east-1a}}}
change: {db: {properties: {availabilityZone: ""}}}
afterwards: [{call: rds.describe_db_instances, with: {}, has: "<<db.resourceId>>"}]
pack: {data-loss: {enforcementLevel: mandatory}}
outcome: succeeds
quiet: true
