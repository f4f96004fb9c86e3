package kinds

import (
	"replaceguard/awsdeps"
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// dataStoreTypes are data stores that hold security groups or subnets through network interfaces or VPC endpoints. The
// pack does not check their own deletes.
var dataStoreTypes = []*model.Type{
	{
		Tokens: []string{"aws:efs/mountTarget:MountTarget"}, Keys: keysWithOutputs("networkInterfaceId"),
		Traits: &plan.Traits{AlwaysDeleteFirst: true, Replacing: replacing("subnetId", "fileSystemId")},
		References: []model.Reference{
			holds(securityGroup, awsterms.EFSMountTarget, "securityGroups"), holds(subnet, awsterms.EFSMountTarget, "subnetId"),
		},
	},
	serviceWithInterfaces("aws:docdb/cluster:Cluster", awsterms.DBCluster, "vpcSecurityGroupIds"),
	serviceWithInterfaces("aws:neptune/cluster:Cluster", awsterms.DBCluster, "vpcSecurityGroupIds"),
	serviceWithInterfaces("aws:opensearch/domain:Domain", "OpenSearch domain", "vpcOptions"),
	serviceWithInterfaces("aws:redshift/cluster:Cluster", "Redshift cluster", "vpcSecurityGroupIds"),
	{
		Controls: controlsOwn(awsterms.VPCEndpoint, awsterms.Interface),
		Tokens: []string{
			"aws:elasticache/serverlessCache:ServerlessCache", "aws:mwaa/environment:Environment",
			"aws:redshiftserverless/workgroup:Workgroup",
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

// serviceWithInterfaces declares a service whose network interfaces a lookup cannot always trace to the resource. The
// last argument is the input that has its security groups.
func serviceWithInterfaces(token string, as awsdeps.HolderType, groups string) *model.Type {
	return &model.Type{
		Tokens: []string{token}, References: []model.Reference{holds(securityGroup, as, groups)},
		Untraceable: true, DescribedBy: "domainName", Controls: controlsOwn(awsterms.Interface, awsterms.VPCEndpoint),
	}
}
