package kinds

import (
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
)

var eksTypes = []*model.Type{
	{
		Tokens: []string{"aws:eks/cluster:Cluster"}, Untraceable: true, Controls: controlsOwn(awsterms.SecurityGroupRule),
		Traits: autoNamedTraits("name", replacing("roleArn"), properties{
			{Name: "bootstrapSelfManagedAddons", Default: "true"},
			object("accessConfig", emptyByDefault("bootstrapClusterCreatorAdminPermissions")),
			object("kubernetesNetworkConfig", replacing("ipFamily", "serviceIpv4Cidr")),
			optionalObject("outpostConfig",
				replacing("controlPlaneInstanceType"), properties{optionalObject("controlPlanePlacement", replacing("groupName"))}),
			evenWhenUnknown(replacingIf("encryptionConfig", isRemoved)),
			object("computeConfig", properties{replacingIf("computeConfig.nodeRoleArn", func(before, after props.Value) bool {
				return !isEmpty(before) && !isEmpty(after)
			})}),
		}),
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
