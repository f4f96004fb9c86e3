# The replacement fails on the old cluster's name. Another name would let it succeed and destroy the data, so the block says so.
uses: [aurora]
change: {aurora: {properties: {storageEncrypted: true}}}
afterwards: [{call: rds.describe_db_clusters, with: {DBClusterIdentifier: orders}}]
outcome: fails
error: DBClusterAlreadyExistsFault
blocks: name-collision
names: [That loses all its databases]
