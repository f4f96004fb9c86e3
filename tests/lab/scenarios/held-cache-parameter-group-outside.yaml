# A cache that the stack does not own uses the group.
before:
  tuning: {type: "aws:elasticache:ParameterGroup", properties: {family: memcached1.6}}
outside: [{call: elasticache.create_cache_cluster, with: {CacheClusterId: sessions, Engine: memcached, CacheNodeType: cache.t3.micro, NumCacheNodes: 1, CacheParameterGroupName: "<<tuning.name>>"}}]
change: {tuning: null}
outcome: fails
error: InvalidCacheParameterGroupState
blocks: delete-blocked
fixes:
  - says: first take ElastiCache cluster sessions off it
    outside: [{call: elasticache.delete_cache_cluster, with: {CacheClusterId: sessions}}]
