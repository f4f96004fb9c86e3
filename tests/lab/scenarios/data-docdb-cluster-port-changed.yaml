# RDS changes a port in place, but DocumentDB's provider replaces the cluster.
before:
  documents:
    type: aws:docdb:Cluster
    properties: {clusterIdentifierPrefix: documents-, masterUsername: app, masterPassword: lab-password, port: 27017, skipFinalSnapshot: true}
change: {documents: {properties: {port: 27018}}}
data: [{call: rds.describe_db_clusters, with: {DBClusterIdentifier: "<<documents.id>>"}}]
no_copy: [{call: rds.describe_db_cluster_snapshots, with: {SnapshotType: manual}, has: "<<documents.id>>"}]
outcome: succeeds
warns: data-loss
names: [port]
