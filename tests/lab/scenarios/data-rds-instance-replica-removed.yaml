# A read replica leaves the program. Its source, which belongs to another stack, has all of its data.
outside: [{call: rds.create_db_instance, with: {DBInstanceIdentifier: orders, Engine: postgres, DBInstanceClass: db.t3.micro, AllocatedStorage: 20, BackupRetentionPeriod: 7}}]
first: {reports: {type: "aws:rds:Instance", properties: {identifier: reports, replicateSourceDb: orders, instanceClass: db.t3.micro, skipFinalSnapshot: true}}}
change: {reports: null}
data: [{call: rds.describe_db_instances, with: {DBInstanceIdentifier: reports}}]
afterwards: [{call: rds.describe_db_instances, with: {DBInstanceIdentifier: orders}}]
outcome: succeeds
quiet: true
