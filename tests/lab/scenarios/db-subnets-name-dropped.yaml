# A subnet group that exists loses its `name` input, with a database of another stack in it. Nothing is replaced.
uses: [network, database]
before: {db: null, tuning: null, subnets: {properties: {name: private}}}
outside:
  - {call: rds.create_db_instance, with: {DBInstanceIdentifier: reports, Engine: postgres, DBInstanceClass: db.t3.micro, DBSubnetGroupName: private}}
pack: {fixed-name: {includeUnchanged: true}}
outcome: succeeds
warns: fixed-name
fixes:
  - says: "remove `name`, so that Pulumi generates one"
    change: {subnets: {properties: {name: null}}}
    afterwards: [{call: rds.describe_db_subnet_groups, with: {DBSubnetGroupName: private}}]
