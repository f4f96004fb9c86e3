# Another id replaces a cache whose owner keeps snapshots of it.
before:
  cache:
    type: aws:elasticache:Cluster
    properties: {clusterId: sessions, engine: redis, engineVersion: "7.1", nodeType: cache.t3.micro, numCacheNodes: 1, snapshotRetentionLimit: 7}
change: {cache: {properties: {clusterId: logins}}}
data: [{call: elasticache.describe_cache_clusters, with: {CacheClusterId: sessions}}]
outcome: succeeds
warns: data-loss
names: [clusterId]
fixes:
  - says: 'keep the cache cluster as it is: ignoreChanges: ["clusterId"]'
    change: {cache: {options: {ignoreChanges: [clusterId]}}}
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "cache", in an update that does not delete it'
    first: {cache: {options: {retainOnDelete: true}}}
  # The emulator takes no snapshot of a cache, so this shows only that both updates succeed.
  - says: 'let the delete leave a final snapshot: first deploy an unused `finalSnapshotIdentifier` on "cache", in an update that does not delete it'
    first: {cache: {properties: {finalSnapshotIdentifier: final}}}
    still_says: ["Survives: final snapshot"]
    afterwards: []
