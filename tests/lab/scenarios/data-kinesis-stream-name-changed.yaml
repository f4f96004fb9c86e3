# Another name replaces a stream that has a record.
before: {clicks: {type: "aws:kinesis:Stream", properties: {name: clicks, shardCount: 1}}}
outside:
  - {call: kinesis.put_record, with: {StreamName: clicks, PartitionKey: ada, Data: checkout}}
  - {call: kinesis.get_shard_iterator, as: start, with: {StreamName: clicks, ShardId: shardId-000000000000, ShardIteratorType: TRIM_HORIZON}}
change: {clicks: {properties: {name: events}}}
data: [{call: kinesis.get_records, with: {ShardIterator: "<<start.ShardIterator>>"}, has: checkout}]
outcome: succeeds
warns: data-loss
names: ["`name`"]
