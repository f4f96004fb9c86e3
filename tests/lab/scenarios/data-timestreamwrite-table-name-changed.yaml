# Another name replaces the table. The emulator cannot query records, so the proof is that the table is gone.
before:
  metrics: {type: "aws:timestreamwrite:Database", properties: {databaseName: metrics}}
  readings: {type: "aws:timestreamwrite:Table", properties: {databaseName: "${metrics.databaseName}", tableName: readings}}
change: {readings: {properties: {tableName: samples}}}
data: [{call: timestream-write.describe_table, with: {DatabaseName: metrics, TableName: readings}}]
outcome: succeeds
warns: data-loss
names: [tableName]
