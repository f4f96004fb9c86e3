# Another port replaces the cluster, with no final snapshot.
before: {graph: {type: "aws:neptune:Cluster", properties: {clusterIdentifierPrefix: graph-, port: 8182, skipFinalSnapshot: true}}}
change: {graph: {properties: {port: 8183}}}
data: [{call: rds.describe_db_clusters, with: {DBClusterIdentifier: "<<graph.id>>"}}]
no_copy: [{call: rds.describe_db_cluster_snapshots, with: {SnapshotType: manual}, has: "<<graph.id>>"}]
outcome: succeeds
warns: data-loss
names: [port]
