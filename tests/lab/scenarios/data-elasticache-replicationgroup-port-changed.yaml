# Another port replaces a cache whose owner keeps snapshots of it.
before:
  sessions:
    type: aws:elasticache:ReplicationGroup
    properties: {description: sessions, engine: redis, engineVersion: "7.1", nodeType: cache.t3.micro, numCacheClusters: 1, port: 6379, snapshotRetentionLimit: 7}
change: {sessions: {properties: {port: 6380}}}
data: [{call: elasticache.describe_replication_groups, with: {ReplicationGroupId: "<<sessions.id>>"}}]
outcome: succeeds
warns: data-loss
names: [port]
fixes:
  - says: 'keep the cache replication group as it is: ignoreChanges: ["port"]'
    change: {sessions: {options: {ignoreChanges: [port]}}}
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "sessions", in an update that does not delete it'
    first: {sessions: {options: {retainOnDelete: true}}}
  # The emulator takes no snapshot of a cache, so this shows only that both updates succeed.
  - says: 'let the delete leave a final snapshot: first deploy an unused `finalSnapshotIdentifier` on "sessions", in an update that does not delete it'
    first: {sessions: {properties: {finalSnapshotIdentifier: final}}}
    still_says: ["Survives: final snapshot"]
    afterwards: []
