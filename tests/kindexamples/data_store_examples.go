package kindexamples

import "replaceguard/tests/fakeaws"

var dataStores = []DataStore{
	{
		Token: "aws:rds/instance:Instance", Inventory: "RDS instances",
		NameInput:  "identifier",
		Inputs:     "engine: postgres, skipFinalSnapshot: true",
		ReplacedBy: "storageEncrypted: true",
		add:        addDBInstance, Backup: OwnBackup,
	},
	{
		Token: "aws:rds/cluster:Cluster", Inventory: "RDS clusters",
		NameInput:  "clusterIdentifier",
		Inputs:     "engine: aurora-postgresql, skipFinalSnapshot: true",
		ReplacedBy: "storageEncrypted: true",
		add:        addDBCluster, Backup: OwnBackup,
	},
	{
		Token: "aws:docdb/cluster:Cluster", Inventory: "RDS clusters",
		NameInput: "clusterIdentifier", Inputs: "port: 27017, skipFinalSnapshot: true", ReplacedBy: "port: 27018",
		add: addDBCluster, Backup: OwnBackup,
	},
	{
		Token: "aws:neptune/cluster:Cluster", Inventory: "RDS clusters",
		NameInput: "clusterIdentifier", Inputs: "port: 8182, skipFinalSnapshot: true", ReplacedBy: "port: 8183",
		add: addDBCluster, Backup: OwnBackup,
	},
	{
		Token: "aws:redshift/cluster:Cluster", Inventory: "Redshift clusters",
		NameInput:  "clusterIdentifier",
		Inputs:     "masterUsername: admin, skipFinalSnapshot: true",
		ReplacedBy: "masterUsername: owner",
		add:        filled(fakeaws.RedshiftCluster), Backup: OwnBackup,
	},
	{
		Token: "aws:redshiftserverless/namespace:Namespace", Inventory: "Redshift namespaces",
		NameInput: "namespaceName", Inputs: "dbName: sales", ReplacedBy: "dbName: orders",
		add: filled(fakeaws.RedshiftNamespace), Backup: OwnBackup,
	},
	{
		Token: "aws:dynamodb/table:Table", Inventory: "tables",
		NameInput: "name", Inputs: "hashKey: id", ReplacedBy: "hashKey: customer",
		add: filled(fakeaws.Table), Backup: OwnBackup,
	},
	{
		Token: "aws:timestreamwrite/table:Table", Inventory: "Timestream tables",
		NameInput: "tableName", Inputs: "databaseName: metrics", ReplacedBy: "databaseName: events",
		add: addTimestreamTable, Backup: RecoveryPoint,
	},
	{
		Token:     "aws:opensearch/domain:Domain",
		NameInput: "domainName", ReplacedBy: "domainName: next",
		add: idIsARN("es", "domain/"),
	},
	{
		Token: "aws:memorydb/cluster:Cluster", Inventory: "MemoryDB clusters",
		NameInput: "name", Inputs: "port: 6379", ReplacedBy: "port: 6380",
		add: filled(fakeaws.MemoryDBCluster), Backup: OwnBackup,
	},
	{
		Token: "aws:elasticache/replicationGroup:ReplicationGroup", Inventory: "cache replication groups",
		NameInput:  "replicationGroupId",
		Inputs:     "engine: redis, port: 6379, snapshotRetentionLimit: 7",
		ReplacedBy: "port: 6380",
		add:        filled(fakeaws.ReplicationGroup), Backup: OwnBackup,
	},
	{
		Token: "aws:elasticache/cluster:Cluster", Inventory: "cache clusters",
		NameInput:  "clusterId",
		Inputs:     "engine: redis, port: 6379, snapshotRetentionLimit: 7",
		ReplacedBy: "port: 6380",
		add:        addCacheCluster, Backup: OwnBackup,
	},
	{
		Token: "aws:s3/bucket:Bucket", Inventory: "buckets",
		NameInput: "bucket", Inputs: "forceDestroy: true", ReplacedBy: "bucket: next",
		add: addFullBucket, Backup: RecoveryPoint,
	},
	{
		Token: "aws:ecr/repository:Repository", Inventory: "repositories",
		NameInput: "name", Inputs: "forceDelete: true", ReplacedBy: "name: next",
		add: addFullRepository,
	},
	{
		Token: "aws:ebs/volume:Volume", Inventory: "volumes",
		Inputs: "availabilityZone: us-east-1a, size: 100", ReplacedBy: "availabilityZone: us-east-1b",
		add: filled(fakeaws.Volume), Backup: OwnBackup,
	},
	{
		Token: "aws:ec2/instance:Instance", Inventory: "instances",
		Inputs:     "ami: ami-1, ebsBlockDevices: [{deviceName: /dev/sdf, deleteOnTermination: true}]",
		ReplacedBy: "ami: ami-2",
		add:        addInstanceWithDisk, Backup: OwnBackup,
	},
	{
		Token: "aws:efs/fileSystem:FileSystem", Inventory: "EFS file systems",
		NameInput: "creationToken", Inputs: "encrypted: false", ReplacedBy: "encrypted: true",
		add: filled(fakeaws.EFSFileSystem), Backup: RecoveryPoint,
	},
	{
		Token: "aws:fsx/lustreFileSystem:LustreFileSystem", Inventory: "FSx file systems",
		Inputs: "deploymentType: PERSISTENT_1, skipFinalBackup: true", ReplacedBy: "deploymentType: PERSISTENT_2",
		add: filled(fakeaws.FSxFileSystem), Backup: OwnBackup,
	},
	{
		Token: "aws:fsx/windowsFileSystem:WindowsFileSystem", Inventory: "FSx file systems",
		Inputs: "deploymentType: SINGLE_AZ_1, skipFinalBackup: true", ReplacedBy: "deploymentType: SINGLE_AZ_2",
		add: filled(fakeaws.FSxFileSystem), Backup: OwnBackup,
	},
	{
		Token: "aws:backup/vault:Vault", Inventory: "backup vaults",
		NameInput: "name", Inputs: "forceDestroy: true", ReplacedBy: "name: next",
		add: addFullVault,
	},
	{
		Token: "aws:codecommit/repository:Repository", Inventory: "CodeCommit repositories",
		NameInput: "repositoryName",
		add:       filled(fakeaws.CodeRepository),
	},
	{
		Token: "aws:glue/catalogDatabase:CatalogDatabase", Inventory: "Glue databases",
		NameInput: "name", ReplacedBy: "name: next",
		add: filled(fakeaws.GlueDatabase),
	},
	{
		Token: "aws:sqs/queue:Queue", Inventory: "queues",
		NameInput: "name", ReplacedBy: "name: next",
		add: filled(fakeaws.SQSQueue),
	},
	{
		Token:     "aws:kinesis/stream:Stream",
		NameInput: "name", ReplacedBy: "name: next",
		add: idIsARN("kinesis", "stream/"),
	},
	{
		Token:     "aws:msk/cluster:Cluster",
		NameInput: "clusterName", ReplacedBy: "clusterName: next",
		add: idIsARN("kafka", "cluster/"),
	},
	{
		Token: "aws:cloudwatch/logGroup:LogGroup", Inventory: "log groups",
		NameInput: "name", Inputs: "retentionInDays: 365", ReplacedBy: "name: next",
		add: filled(fakeaws.LogGroup),
	},
	{
		Token: "aws:kms/key:Key", Inventory: "keys",
		Inputs: "multiRegion: false", ReplacedBy: "multiRegion: true",
		add: filled(fakeaws.KMSKey),
	},
	{
		Token: "aws:secretsmanager/secret:Secret", Inventory: "secrets",
		NameInput: "name", Inputs: "recoveryWindowInDays: 0", ReplacedBy: "name: next",
		add: filled(fakeaws.Secret),
	},
	{
		Token:     "aws:ssm/parameter:Parameter",
		NameInput: "name", Inputs: "type: String", ReplacedBy: "name: next",
		add: idIsName("ssm", "parameter/"),
	},
	{
		Token: "aws:cognito/userPool:UserPool", Inventory: "user pools",
		NameInput: "name", ReplacedBy: "usernameAttributes: [email]",
		add: filled(fakeaws.UserPool),
	},
	{
		Token:  "aws:ec2/eip:Eip",
		Inputs: "domain: vpc, networkBorderGroup: us-east-1", ReplacedBy: "networkBorderGroup: us-east-1-bos-1",
		add: addElasticIP,
	},
	{
		Token: "aws:route53/zone:Zone", Inventory: "hosted zones",
		NameInput: "name", Inputs: "forceDestroy: true", ReplacedBy: "name: next",
		add: addFullZone,
	},
	{
		Token:      "aws:eks/cluster:Cluster",
		NameInput:  "name",
		Inputs:     "bootstrapSelfManagedAddons: true",
		ReplacedBy: "bootstrapSelfManagedAddons: false",
		add:        idIsName("eks", "cluster/"),
	},
}
