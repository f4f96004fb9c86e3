package kinds

import (
	"replaceguard/awsdeps"
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// dataStoreTypes are the services that keep data behind interfaces or endpoints, and are of no kind themselves.
var dataStoreTypes = []*model.Type{
	{
		Tokens: []string{"aws:efs/mountTarget:MountTarget"}, Keys: keysWithOutputs("networkInterfaceId"),
		Traits:     &plan.Traits{AlwaysDeleteFirst: true, Replacing: replacing("subnetId", "fileSystemId")},
		References: []model.Reference{holds(securityGroup, awsterms.EFSMountTarget, "securityGroups"), holds(subnet, awsterms.EFSMountTarget, "subnetId")},
	},
	serviceWithInterfaces("aws:docdb/cluster:Cluster", awsterms.DBCluster, "vpcSecurityGroupIds"),
	serviceWithInterfaces("aws:neptune/cluster:Cluster", awsterms.DBCluster, "vpcSecurityGroupIds"),
	serviceWithInterfaces("aws:opensearch/domain:Domain", "OpenSearch domain", "vpcOptions"),
	serviceWithInterfaces("aws:redshift/cluster:Cluster", "Redshift cluster", "vpcSecurityGroupIds"),
	{
		Controls: controlsOwn(awsterms.VPCEndpoint, awsterms.Interface),
		Tokens: []string{
			"aws:elasticache/serverlessCache:ServerlessCache", "aws:mwaa/environment:Environment", "aws:redshiftserverless/workgroup:Workgroup",
		},
	},
	{
		HoldsOnlyByReference: true,
		Tokens: []string{
			"aws:docdb/subnetGroup:SubnetGroup", "aws:efs/accessPoint:AccessPoint", "aws:efs/fileSystem:FileSystem",
			"aws:neptune/subnetGroup:SubnetGroup", "aws:redshift/subnetGroup:SubnetGroup",
		},
	},
}

func serviceWithInterfaces(token string, as awsdeps.HolderType, groups string) *model.Type {
	return &model.Type{
		Tokens: []string{token}, References: []model.Reference{holds(securityGroup, as, groups)},
		Untraceable: true, DescribedBy: "domainName", Controls: controlsOwn(awsterms.Interface, awsterms.VPCEndpoint),
	}
}
