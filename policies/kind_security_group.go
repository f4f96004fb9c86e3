package policies

import (
	"regexp"
	"time"

	"replaceguard/awsdeps"
	"replaceguard/plan"
)

// pulumiDescription is what pulumi-aws puts in a description that the program leaves out.
const pulumiDescription = "Managed by Pulumi"

var securityGroup = &Kind{
	Noun: "security group",
	Type: typeGroup,
	Traits: plan.Traits{
		Named: true,
		Replacing: []plan.Property{
			{Name: "name"}, {Name: "namePrefix"}, {Name: "description", Default: pulumiDescription}, {Name: "vpcId", IDOf: typeVPC}, region,
		},
		InPlace: withTags(awsdeps.Ingress, awsdeps.Egress, "revokeRulesOnDelete"),
	},
	HeldBy:        "Network interfaces, traced to their owners; rules of other groups; VPC associations",
	ErrorCode:     "DependencyViolation",
	Retry:         15 * time.Minute,
	adjustable:    true,
	CollisionCode: "InvalidGroup.Duplicate",
	claim:         uniqueName("vpcId", awsdeps.SecurityGroupNames),
	IDPattern:     regexp.MustCompile(`^(?:arn:aws[\w-]*:ec2:[\w-]+:\d{12}:security-group/)?(sg-(?:[0-9a-f]{8}|[0-9a-f]{17}))$`),
	Lookup:        awsdeps.SecurityGroupHolders,
	referrers: []referrer{
		{typ: typeInstance, as: awsdeps.Instance, properties: []string{"vpcSecurityGroupIds", "securityGroups"}, byName: "securityGroups"},
		refers(typeInterface, awsdeps.Interface, "securityGroups"),
		refers(typeGroupAttachment, awsdeps.Interface, "securityGroupId"),
		refers(typeLoadBalancer, awsdeps.LoadBalancer, "securityGroups"),
		refers(typeClassicBalancer, awsdeps.LoadBalancer, "securityGroups"),
		refers(typeService, awsdeps.ECSService, "networkConfiguration"),
		refers(typeFunction, awsdeps.LambdaFunction, "vpcConfig").emptiable().slowly(lambdaLingers),
		refers(typeDBInstance, awsdeps.DBInstance, "vpcSecurityGroupIds"),
		refers(typeDBCluster, awsdeps.DBCluster, "vpcSecurityGroupIds"),
		refers("aws:docdb/cluster:Cluster", awsdeps.DBCluster, "vpcSecurityGroupIds"),
		refers("aws:neptune/cluster:Cluster", awsdeps.DBCluster, "vpcSecurityGroupIds"),
		refers(typeMountTarget, awsdeps.EFSMountTarget, "securityGroups"),
		refers(typeEndpoint, awsdeps.VPCEndpoint, "securityGroupIds").emptiable(),
		refers(typeEndpointAssociation, awsdeps.VPCEndpoint, "securityGroupId"),
		refers(typeEKSCluster, awsdeps.EKSCluster, "vpcConfig"),
		refers("aws:elasticache/cluster:Cluster", "ElastiCache cluster", "securityGroupIds"),
		refers("aws:elasticache/replicationGroup:ReplicationGroup", "ElastiCache group", "securityGroupIds"),
		refers("aws:opensearch/domain:Domain", "OpenSearch domain", "vpcOptions"),
		refers("aws:redshift/cluster:Cluster", "Redshift cluster", "vpcSecurityGroupIds"),
		refers(typeGroup, awsdeps.SecurityGroupRule, awsdeps.Ingress, awsdeps.Egress).emptiable(),
		refers(typeDefaultGroup, awsdeps.SecurityGroupRule, awsdeps.Ingress, awsdeps.Egress).emptiable(),
		refers(typeRule, awsdeps.SecurityGroupRule, "sourceSecurityGroupId"),
		refers(typeIngressRule, awsdeps.SecurityGroupRule, "referencedSecurityGroupId"),
		refers(typeEgressRule, awsdeps.SecurityGroupRule, "referencedSecurityGroupId"),
		refers(typeVPCAssociation, awsdeps.VPCAssociation, "securityGroupId"),
		refers(typeTemplate, awsdeps.LaunchTemplate, "vpcSecurityGroupIds", "networkInterfaces").emptiable().onlyNaming(),
	},
}
