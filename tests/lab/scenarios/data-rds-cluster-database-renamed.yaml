# Another name for the first database replaces the whole cluster, with no final snapshot.
uses: [aurora]
before: {aurora: {properties: {clusterIdentifier: null, clusterIdentifierPrefix: orders-, databaseName: shop}}}
change: {aurora: {properties: {databaseName: store}}}
data: [{call: rds.describe_db_clusters, with: {DBClusterIdentifier: "<<aurora.id>>"}}]
no_copy: [{call: rds.describe_db_cluster_snapshots, with: {SnapshotType: manual}, has: "<<aurora.id>>"}]
outcome: succeeds
warns: data-loss
names: [databaseName]
