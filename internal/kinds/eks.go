package kinds

import (
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
)

var eksTypes = []*model.Type{
	{
		Tokens: []string{"aws:eks/cluster:Cluster"}, Untraceable: true, Controls: controlsOwn(awsterms.SecurityGroupRule),
		References: []model.Reference{
			holds(securityGroup, awsterms.EKSCluster, "vpcConfig"), namesOnly(holds(subnet, awsterms.EKSCluster, "vpcConfig")),
		},
	},
	{
		// For `remoteAccess`, EKS creates a security group whose rules name the source groups.
		Tokens: []string{"aws:eks/nodeGroup:NodeGroup"}, Controls: controlsOwn(awsterms.SecurityGroupRule, awsterms.SecurityGroup),
		Keys: keyWithPrefix(awsterms.NodeGroupKey), ReplacesInstances: func(props.Value) bool { return true },
	},
}
