# A cache that the stack does not own uses the group.
uses: [network]
before:
  caches: {type: "aws:elasticache:SubnetGroup", properties: {subnetIds: ["${subnetA.id}"]}}
outside: [{call: elasticache.create_cache_cluster, with: {CacheClusterId: sessions, Engine: memcached, CacheNodeType: cache.t3.micro, NumCacheNodes: 1, CacheSubnetGroupName: "<<caches.name>>"}}]
change: {caches: null}
outcome: fails
error: CacheSubnetGroupInUse
blocks: delete-blocked
fixes:
  - says: first delete or move ElastiCache cluster sessions
    outside: [{call: elasticache.delete_cache_cluster, with: {CacheClusterId: sessions}}]
