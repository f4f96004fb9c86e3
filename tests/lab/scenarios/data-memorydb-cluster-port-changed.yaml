# Another port replaces the cluster, with no final snapshot.
before: {carts: {type: "aws:memorydb:Cluster", properties: {namePrefix: carts-, aclName: open-access, nodeType: db.t4g.small, port: 6379}}}
change: {carts: {properties: {port: 6380}}}
data: [{call: memorydb.describe_clusters, with: {}, has: "<<carts.name>>"}]
outcome: succeeds
warns: data-loss
names: [port]
