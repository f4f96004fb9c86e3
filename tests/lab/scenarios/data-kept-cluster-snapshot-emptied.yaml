# An empty snapshot name is the same as none, so the cluster stays, with or without a preview.
uses: [aurora]
change: {aurora: {properties: {snapshotIdentifier: ""}}}
afterwards: [{call: rds.describe_db_clusters, with: {DBClusterIdentifier: orders}, has: "<<aurora.clusterResourceId>>"}]
pack: {data-loss: {enforcementLevel: mandatory}}
outcome: succeeds
quiet: true
