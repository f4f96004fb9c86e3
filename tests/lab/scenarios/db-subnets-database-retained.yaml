# The database leaves the program with its subnet group, but is retained.
uses: [network, database]
before: {tuning: null, db: {properties: {parameterGroupName: null}, options: {retainOnDelete: true}}}
change: {db: null, subnets: null}
outcome: fails
error: InvalidDBSubnetGroupStateFault
blocks: delete-blocked
names: ["<<db.identifier>>", retained]
fixes:
  - says: keep the DB subnet group in the program
    change: {subnets: {type: "aws:rds:SubnetGroup", properties: {subnetIds: ["${subnetA.id}", "${subnetB.id}"]}}}
