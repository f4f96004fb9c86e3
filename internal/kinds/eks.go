package kinds

import (
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
)

var eksTypes = []*model.Type{
	{
		Tokens: []string{"aws:eks/cluster:Cluster"}, Untraceable: true, Controls: makes(awsterms.SecurityGroupRule),
		References: []model.Reference{holds(securityGroup, awsterms.EKSCluster, "vpcConfig"), onlyNaming(holds(subnet, awsterms.EKSCluster, "vpcConfig"))},
	},
	{
		// For `remoteAccess`, EKS makes a group whose rules name the source groups.
		Tokens: []string{"aws:eks/nodeGroup:NodeGroup"}, Controls: makes(awsterms.SecurityGroupRule, awsterms.SecurityGroup),
		Keys: knownAs(awsterms.NodeGroupKey), ReplacesInstances: func(props.Value) bool { return true },
	},
}
