# A subnet group is renamed while a database of another stack is in it.
uses: [network, database]
before: {db: null, tuning: null, subnets: {properties: {name: private}}}
outside:
  - {call: rds.create_db_instance, with: {DBInstanceIdentifier: reports, Engine: postgres, DBInstanceClass: db.t3.micro, DBSubnetGroupName: private}}
change: {subnets: {properties: {name: data}}}
outcome: fails
error: InvalidDBSubnetGroupStateFault
blocks: delete-blocked
stops: true
names: [reports]
fixes:
  - {says: 'keep the DB subnet group as it is: ignoreChanges: ["name"]', change: {subnets: {options: {ignoreChanges: [name]}}}}
