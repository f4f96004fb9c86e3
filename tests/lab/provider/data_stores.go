package main

import "maps"

// These are the data stores that no other file maps, and the resources that a scenario declares beside one.
func init() {
	maps.Copy(resources, map[string]mapping{
		"aws_codecommit_repository":         {token: "aws:codecommit/repository:Repository"},
		"aws_cognito_user_pool":             {"aws:cognito/userPool:UserPool", "name", 128},
		"aws_db_snapshot":                   {token: "aws:rds/snapshot:Snapshot"},
		"aws_docdb_cluster":                 {token: "aws:docdb/cluster:Cluster"},
		"aws_ebs_snapshot":                  {token: "aws:ebs/snapshot:Snapshot"},
		"aws_efs_backup_policy":             {token: "aws:efs/backupPolicy:BackupPolicy"},
		"aws_fsx_lustre_file_system":        {token: "aws:fsx/lustreFileSystem:LustreFileSystem"},
		"aws_fsx_windows_file_system":       {token: "aws:fsx/windowsFileSystem:WindowsFileSystem"},
		"aws_glue_catalog_database":         {"aws:glue/catalogDatabase:CatalogDatabase", "name", 255},
		"aws_glue_catalog_table":            {"aws:glue/catalogTable:CatalogTable", "name", 255},
		"aws_memorydb_cluster":              {"aws:memorydb/cluster:Cluster", "name", 40},
		"aws_msk_cluster":                   {"aws:msk/cluster:Cluster", "clusterName", 64},
		"aws_neptune_cluster":               {token: "aws:neptune/cluster:Cluster"},
		"aws_opensearch_domain":             {"aws:opensearch/domain:Domain", "domainName", 28},
		"aws_redshift_cluster":              {token: "aws:redshift/cluster:Cluster"},
		"aws_redshiftserverless_namespace":  {token: "aws:redshiftserverless/namespace:Namespace"},
		"aws_secretsmanager_secret_version": {token: "aws:secretsmanager/secretVersion:SecretVersion"},
		"aws_timestreamwrite_database":      {token: "aws:timestreamwrite/database:Database"},
		"aws_timestreamwrite_table":         {token: "aws:timestreamwrite/table:Table"},
	})
	maps.Copy(respelled, map[string]map[string]string{
		"aws_dynamodb_table": {
			"global_secondary_index": "globalSecondaryIndexes", "local_secondary_index": "localSecondaryIndexes",
		},
		"aws_efs_file_system":     {"creation_token": "creationToken"},
		"aws_elasticache_cluster": {"cluster_id": "clusterId"},
		"aws_msk_cluster":         {"cluster_name": "clusterName"},
		"aws_opensearch_domain":   {"domain_name": "domainName"},
	})
}
