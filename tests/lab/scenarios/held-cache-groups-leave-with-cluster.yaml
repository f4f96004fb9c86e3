# The stack's own cache goes before both of its groups.
uses: [network]
before:
  caches: {type: "aws:elasticache:SubnetGroup", properties: {subnetIds: ["${subnetA.id}"]}}
  tuning: {type: "aws:elasticache:ParameterGroup", properties: {family: memcached1.6}}
  cache:
    type: aws:elasticache:Cluster
    properties: {clusterId: sessions, engine: memcached, nodeType: cache.t3.micro, numCacheNodes: 1, subnetGroupName: "${caches.name}", parameterGroupName: "${tuning.name}"}
change: {cache: null, caches: null, tuning: null}
outcome: succeeds
quiet: true
