package kinds

import (
	"replaceguard/internal/awsread"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
)

var eksTypes = []*model.Type{
	{
		Tokens: []string{"aws:eks/cluster:Cluster"}, Untraceable: true, Makes: makes(awsread.SecurityGroupRule),
		References: []model.Reference{holds(securityGroup, awsread.EKSCluster, "vpcConfig"), onlyNaming(holds(subnet, awsread.EKSCluster, "vpcConfig"))},
	},
	{
		// For `remoteAccess`, EKS makes a group whose rules name the source groups.
		Tokens: []string{"aws:eks/nodeGroup:NodeGroup"}, Makes: makes(awsread.SecurityGroupRule, awsread.SecurityGroup),
		Keys: knownAs(awsread.NodeGroupKey), Cycles: func(props.Value) bool { return true },
	},
}
