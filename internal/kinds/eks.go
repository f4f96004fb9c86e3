package kinds

import (
	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
)

var eksTypes = []*model.Type{
	{
		Tokens: []string{"aws:eks/cluster:Cluster"}, Untraceable: true, Makes: makes(awsdeps.SecurityGroupRule),
		References: []model.Reference{holds(securityGroup, awsdeps.EKSCluster, "vpcConfig"), onlyNaming(holds(subnet, awsdeps.EKSCluster, "vpcConfig"))},
	},
	{
		// For `remoteAccess`, EKS makes a group whose rules name the source groups.
		Tokens: []string{"aws:eks/nodeGroup:NodeGroup"}, Makes: makes(awsdeps.SecurityGroupRule),
		Keys: knownAs(awsdeps.NodeGroupKey), Cycles: func(props.Value) bool { return true },
	},
}
