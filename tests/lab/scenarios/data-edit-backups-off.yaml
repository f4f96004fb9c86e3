# A database loses its automated backups, and a table its point-in-time recovery.
uses: [network, database, orders]
before: {db: {properties: {backupRetentionPeriod: 7}}, orders: {properties: {pointInTimeRecovery: {enabled: true}}}}
change: {db: {properties: {backupRetentionPeriod: 0}}, orders: {properties: {pointInTimeRecovery: {enabled: false}}}}
data:
  - {call: rds.describe_db_instances, with: {}, has: '"BackupRetentionPeriod": 7'}
  - {call: dynamodb.describe_continuous_backups, with: {TableName: "<<orders.name>>"}, has: '"PointInTimeRecoveryStatus": "ENABLED"'}
pack: {data-loss: {enforcementLevel: mandatory}}
outcome: succeeds
warns: data-loss
names: [backupRetentionPeriod, pointInTimeRecovery]
fixes:
  - says: leave `backupRetentionPeriod` as it was
    change: {db: {properties: {backupRetentionPeriod: 7}}, orders: {properties: {pointInTimeRecovery: {enabled: true}}}}
