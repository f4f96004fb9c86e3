# A cache with no snapshots, a log group of 30 days and an instance with only a root disk are meant to be replaced.
uses: [network, group, instance]
before:
  cache: {type: "aws:elasticache:Cluster", properties: {clusterId: sessions, engine: redis, engineVersion: "7.1", nodeType: cache.t3.micro, numCacheNodes: 1}}
  logs: {type: "aws:cloudwatch:LogGroup", properties: {retentionInDays: 30}}
  endless: {type: "aws:cloudwatch:LogGroup"}
change: {host: {properties: {subnetId: "${subnetB.id}"}}, cache: null, logs: null, endless: null}
outcome: succeeds
quiet: true
