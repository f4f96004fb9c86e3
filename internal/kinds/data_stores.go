package kinds

import (
	"replaceguard/awsdeps"
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// dataStoreTypes belong to services that store data, and need only say how they can hold a security group or a subnet.
var dataStoreTypes = []*model.Type{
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
			"aws:docdb/subnetGroup:SubnetGroup", "aws:efs/accessPoint:AccessPoint",
			"aws:neptune/subnetGroup:SubnetGroup", "aws:redshift/subnetGroup:SubnetGroup",
		},
	},
}

// serviceWithInterfaces declares a service whose network interfaces a lookup cannot always trace to the resource. The
// argument groups is the input that has its security groups.
func serviceWithInterfaces(token string, as awsdeps.HolderType, groups string, traits *plan.Traits) *model.Type {
	return &model.Type{
		Tokens: []string{token}, Traits: traits, References: []model.Reference{holds(securityGroup, as, groups)},
		Untraceable: true, DescribedBy: "domainName", Controls: controlsOwn(awsterms.Interface, awsterms.VPCEndpoint),
	}
}
