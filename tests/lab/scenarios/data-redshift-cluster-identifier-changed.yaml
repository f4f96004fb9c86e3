# Another identifier replaces the warehouse, with no final snapshot.
before:
  warehouse:
    type: aws:redshift:Cluster
    properties: {clusterIdentifier: sales, nodeType: ra3.large, masterUsername: app, masterPassword: Lab-password1, skipFinalSnapshot: true}
change: {warehouse: {properties: {clusterIdentifier: revenue}}}
data: [{call: redshift.describe_clusters, with: {ClusterIdentifier: sales}}]
no_copy: [{call: redshift.describe_cluster_snapshots, with: {SnapshotType: manual}, has: sales}]
outcome: succeeds
warns: data-loss
names: [clusterIdentifier]
