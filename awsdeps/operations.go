package awsdeps

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/service/acm"
	"github.com/aws/aws-sdk-go-v2/service/autoscaling"
	"github.com/aws/aws-sdk-go-v2/service/batch"
	"github.com/aws/aws-sdk-go-v2/service/cloudwatchlogs"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ecr"
	"github.com/aws/aws-sdk-go-v2/service/ecs"
	"github.com/aws/aws-sdk-go-v2/service/elasticache"
	elb "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2"
	"github.com/aws/aws-sdk-go-v2/service/eventbridge"
	"github.com/aws/aws-sdk-go-v2/service/iam"
	"github.com/aws/aws-sdk-go-v2/service/lambda"
	"github.com/aws/aws-sdk-go-v2/service/rds"
	tagging "github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi"
	"github.com/aws/aws-sdk-go-v2/service/route53"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/secretsmanager"
	"github.com/aws/aws-sdk-go-v2/service/sts"
)

// operation is one method of an SDK client. A Client holds these and never an SDK client itself: the linker keeps every
// method of a type that reflection could reach, which for all of these services doubles the binary.
type operation[Input, Output, Options any] func(context.Context, *Input, ...func(*Options)) (*Output, error)

type acmReads struct {
	DescribeCertificate operation[acm.DescribeCertificateInput, acm.DescribeCertificateOutput, acm.Options]
}

func acmReadsOf(c *acm.Client) acmReads { return acmReads{c.DescribeCertificate} }

type fleetReads struct {
	DescribeAutoScalingGroups    operation[autoscaling.DescribeAutoScalingGroupsInput, autoscaling.DescribeAutoScalingGroupsOutput, autoscaling.Options]
	DescribeLaunchConfigurations operation[autoscaling.DescribeLaunchConfigurationsInput, autoscaling.DescribeLaunchConfigurationsOutput, autoscaling.Options]
}

func fleetReadsOf(c *autoscaling.Client) fleetReads {
	return fleetReads{c.DescribeAutoScalingGroups, c.DescribeLaunchConfigurations}
}

type batchReads struct {
	DescribeComputeEnvironments operation[batch.DescribeComputeEnvironmentsInput, batch.DescribeComputeEnvironmentsOutput, batch.Options]
	DescribeJobQueues           operation[batch.DescribeJobQueuesInput, batch.DescribeJobQueuesOutput, batch.Options]
}

func batchReadsOf(c *batch.Client) batchReads {
	return batchReads{c.DescribeComputeEnvironments, c.DescribeJobQueues}
}

type dynamodbReads struct {
	DescribeTable operation[dynamodb.DescribeTableInput, dynamodb.DescribeTableOutput, dynamodb.Options]
}

func dynamodbReadsOf(c *dynamodb.Client) dynamodbReads { return dynamodbReads{c.DescribeTable} }

type ec2Reads struct {
	DescribeEgressOnlyInternetGateways   operation[ec2.DescribeEgressOnlyInternetGatewaysInput, ec2.DescribeEgressOnlyInternetGatewaysOutput, ec2.Options]
	DescribeInstances                    operation[ec2.DescribeInstancesInput, ec2.DescribeInstancesOutput, ec2.Options]
	DescribeInternetGateways             operation[ec2.DescribeInternetGatewaysInput, ec2.DescribeInternetGatewaysOutput, ec2.Options]
	DescribeLaunchTemplateVersions       operation[ec2.DescribeLaunchTemplateVersionsInput, ec2.DescribeLaunchTemplateVersionsOutput, ec2.Options]
	DescribeNetworkAcls                  operation[ec2.DescribeNetworkAclsInput, ec2.DescribeNetworkAclsOutput, ec2.Options]
	DescribeNetworkInterfaces            operation[ec2.DescribeNetworkInterfacesInput, ec2.DescribeNetworkInterfacesOutput, ec2.Options]
	DescribeRouteTables                  operation[ec2.DescribeRouteTablesInput, ec2.DescribeRouteTablesOutput, ec2.Options]
	DescribeSecurityGroupReferences      operation[ec2.DescribeSecurityGroupReferencesInput, ec2.DescribeSecurityGroupReferencesOutput, ec2.Options]
	DescribeSecurityGroupVpcAssociations operation[ec2.DescribeSecurityGroupVpcAssociationsInput, ec2.DescribeSecurityGroupVpcAssociationsOutput, ec2.Options]
	DescribeSecurityGroups               operation[ec2.DescribeSecurityGroupsInput, ec2.DescribeSecurityGroupsOutput, ec2.Options]
	DescribeSubnets                      operation[ec2.DescribeSubnetsInput, ec2.DescribeSubnetsOutput, ec2.Options]
	DescribeVpcEndpoints                 operation[ec2.DescribeVpcEndpointsInput, ec2.DescribeVpcEndpointsOutput, ec2.Options]
	DescribeVpcs                         operation[ec2.DescribeVpcsInput, ec2.DescribeVpcsOutput, ec2.Options]
	DescribeVpnGateways                  operation[ec2.DescribeVpnGatewaysInput, ec2.DescribeVpnGatewaysOutput, ec2.Options]
}

func ec2ReadsOf(c *ec2.Client) ec2Reads {
	return ec2Reads{
		c.DescribeEgressOnlyInternetGateways, c.DescribeInstances, c.DescribeInternetGateways, c.DescribeLaunchTemplateVersions,
		c.DescribeNetworkAcls, c.DescribeNetworkInterfaces, c.DescribeRouteTables, c.DescribeSecurityGroupReferences,
		c.DescribeSecurityGroupVpcAssociations, c.DescribeSecurityGroups, c.DescribeSubnets, c.DescribeVpcEndpoints, c.DescribeVpcs,
		c.DescribeVpnGateways,
	}
}

type ecrReads struct {
	DescribeRepositories operation[ecr.DescribeRepositoriesInput, ecr.DescribeRepositoriesOutput, ecr.Options]
	ListImages           operation[ecr.ListImagesInput, ecr.ListImagesOutput, ecr.Options]
}

func ecrReadsOf(c *ecr.Client) ecrReads { return ecrReads{c.DescribeRepositories, c.ListImages} }

type ecsReads struct {
	DescribeCapacityProviders  operation[ecs.DescribeCapacityProvidersInput, ecs.DescribeCapacityProvidersOutput, ecs.Options]
	DescribeClusters           operation[ecs.DescribeClustersInput, ecs.DescribeClustersOutput, ecs.Options]
	DescribeContainerInstances operation[ecs.DescribeContainerInstancesInput, ecs.DescribeContainerInstancesOutput, ecs.Options]
	DescribeServices           operation[ecs.DescribeServicesInput, ecs.DescribeServicesOutput, ecs.Options]
	DescribeTasks              operation[ecs.DescribeTasksInput, ecs.DescribeTasksOutput, ecs.Options]
	ListClusters               operation[ecs.ListClustersInput, ecs.ListClustersOutput, ecs.Options]
	ListContainerInstances     operation[ecs.ListContainerInstancesInput, ecs.ListContainerInstancesOutput, ecs.Options]
	ListServices               operation[ecs.ListServicesInput, ecs.ListServicesOutput, ecs.Options]
	ListTasks                  operation[ecs.ListTasksInput, ecs.ListTasksOutput, ecs.Options]
}

func ecsReadsOf(c *ecs.Client) ecsReads {
	return ecsReads{
		c.DescribeCapacityProviders, c.DescribeClusters, c.DescribeContainerInstances, c.DescribeServices, c.DescribeTasks, c.ListClusters,
		c.ListContainerInstances, c.ListServices, c.ListTasks,
	}
}

type cacheReads struct {
	DescribeCacheClusters        operation[elasticache.DescribeCacheClustersInput, elasticache.DescribeCacheClustersOutput, elasticache.Options]
	DescribeCacheParameterGroups operation[elasticache.DescribeCacheParameterGroupsInput, elasticache.DescribeCacheParameterGroupsOutput, elasticache.Options]
	DescribeCacheSubnetGroups    operation[elasticache.DescribeCacheSubnetGroupsInput, elasticache.DescribeCacheSubnetGroupsOutput, elasticache.Options]
}

func cacheReadsOf(c *elasticache.Client) cacheReads {
	return cacheReads{
		c.DescribeCacheClusters, c.DescribeCacheParameterGroups, c.DescribeCacheSubnetGroups,
	}
}

type elbReads struct {
	DescribeListenerCertificates   operation[elb.DescribeListenerCertificatesInput, elb.DescribeListenerCertificatesOutput, elb.Options]
	DescribeListeners              operation[elb.DescribeListenersInput, elb.DescribeListenersOutput, elb.Options]
	DescribeLoadBalancerAttributes operation[elb.DescribeLoadBalancerAttributesInput, elb.DescribeLoadBalancerAttributesOutput, elb.Options]
	DescribeLoadBalancers          operation[elb.DescribeLoadBalancersInput, elb.DescribeLoadBalancersOutput, elb.Options]
	DescribeRules                  operation[elb.DescribeRulesInput, elb.DescribeRulesOutput, elb.Options]
	DescribeTargetGroups           operation[elb.DescribeTargetGroupsInput, elb.DescribeTargetGroupsOutput, elb.Options]
}

func elbReadsOf(c *elb.Client) elbReads {
	return elbReads{
		c.DescribeListenerCertificates, c.DescribeListeners, c.DescribeLoadBalancerAttributes, c.DescribeLoadBalancers, c.DescribeRules,
		c.DescribeTargetGroups,
	}
}

type eventReads struct {
	ListTargetsByRule operation[eventbridge.ListTargetsByRuleInput, eventbridge.ListTargetsByRuleOutput, eventbridge.Options]
}

func eventReadsOf(c *eventbridge.Client) eventReads { return eventReads{c.ListTargetsByRule} }

type iamReads struct {
	GetLoginProfile                operation[iam.GetLoginProfileInput, iam.GetLoginProfileOutput, iam.Options]
	ListAccessKeys                 operation[iam.ListAccessKeysInput, iam.ListAccessKeysOutput, iam.Options]
	ListAttachedRolePolicies       operation[iam.ListAttachedRolePoliciesInput, iam.ListAttachedRolePoliciesOutput, iam.Options]
	ListAttachedUserPolicies       operation[iam.ListAttachedUserPoliciesInput, iam.ListAttachedUserPoliciesOutput, iam.Options]
	ListEntitiesForPolicy          operation[iam.ListEntitiesForPolicyInput, iam.ListEntitiesForPolicyOutput, iam.Options]
	ListInstanceProfiles           operation[iam.ListInstanceProfilesInput, iam.ListInstanceProfilesOutput, iam.Options]
	ListMFADevices                 operation[iam.ListMFADevicesInput, iam.ListMFADevicesOutput, iam.Options]
	ListPolicies                   operation[iam.ListPoliciesInput, iam.ListPoliciesOutput, iam.Options]
	ListRolePolicies               operation[iam.ListRolePoliciesInput, iam.ListRolePoliciesOutput, iam.Options]
	ListRoles                      operation[iam.ListRolesInput, iam.ListRolesOutput, iam.Options]
	ListSSHPublicKeys              operation[iam.ListSSHPublicKeysInput, iam.ListSSHPublicKeysOutput, iam.Options]
	ListServiceSpecificCredentials operation[iam.ListServiceSpecificCredentialsInput, iam.ListServiceSpecificCredentialsOutput, iam.Options]
	ListSigningCertificates        operation[iam.ListSigningCertificatesInput, iam.ListSigningCertificatesOutput, iam.Options]
	ListUserPolicies               operation[iam.ListUserPoliciesInput, iam.ListUserPoliciesOutput, iam.Options]
}

func iamReadsOf(c *iam.Client) iamReads {
	return iamReads{
		c.GetLoginProfile, c.ListAccessKeys, c.ListAttachedRolePolicies, c.ListAttachedUserPolicies, c.ListEntitiesForPolicy,
		c.ListInstanceProfiles, c.ListMFADevices, c.ListPolicies, c.ListRolePolicies, c.ListRoles, c.ListSSHPublicKeys,
		c.ListServiceSpecificCredentials, c.ListSigningCertificates, c.ListUserPolicies,
	}
}

type lambdaReads struct {
	ListFunctions operation[lambda.ListFunctionsInput, lambda.ListFunctionsOutput, lambda.Options]
}

func lambdaReadsOf(c *lambda.Client) lambdaReads { return lambdaReads{c.ListFunctions} }

type logsReads struct {
	DescribeLogGroups operation[cloudwatchlogs.DescribeLogGroupsInput, cloudwatchlogs.DescribeLogGroupsOutput, cloudwatchlogs.Options]
}

func logsReadsOf(c *cloudwatchlogs.Client) logsReads { return logsReads{c.DescribeLogGroups} }

type rdsReads struct {
	DescribeDBClusterParameterGroups operation[rds.DescribeDBClusterParameterGroupsInput, rds.DescribeDBClusterParameterGroupsOutput, rds.Options]
	DescribeDBClusterSnapshots       operation[rds.DescribeDBClusterSnapshotsInput, rds.DescribeDBClusterSnapshotsOutput, rds.Options]
	DescribeDBClusters               operation[rds.DescribeDBClustersInput, rds.DescribeDBClustersOutput, rds.Options]
	DescribeDBInstances              operation[rds.DescribeDBInstancesInput, rds.DescribeDBInstancesOutput, rds.Options]
	DescribeDBParameterGroups        operation[rds.DescribeDBParameterGroupsInput, rds.DescribeDBParameterGroupsOutput, rds.Options]
	DescribeDBSnapshots              operation[rds.DescribeDBSnapshotsInput, rds.DescribeDBSnapshotsOutput, rds.Options]
	DescribeDBSubnetGroups           operation[rds.DescribeDBSubnetGroupsInput, rds.DescribeDBSubnetGroupsOutput, rds.Options]
	DescribeOptionGroups             operation[rds.DescribeOptionGroupsInput, rds.DescribeOptionGroupsOutput, rds.Options]
}

func rdsReadsOf(c *rds.Client) rdsReads {
	return rdsReads{
		c.DescribeDBClusterParameterGroups, c.DescribeDBClusterSnapshots, c.DescribeDBClusters, c.DescribeDBInstances,
		c.DescribeDBParameterGroups, c.DescribeDBSnapshots, c.DescribeDBSubnetGroups, c.DescribeOptionGroups,
	}
}

type route53Reads struct {
	ListResourceRecordSets operation[route53.ListResourceRecordSetsInput, route53.ListResourceRecordSetsOutput, route53.Options]
}

func route53ReadsOf(c *route53.Client) route53Reads { return route53Reads{c.ListResourceRecordSets} }

type s3Reads struct {
	GetBucketVersioning operation[s3.GetBucketVersioningInput, s3.GetBucketVersioningOutput, s3.Options]
	ListObjectVersions  operation[s3.ListObjectVersionsInput, s3.ListObjectVersionsOutput, s3.Options]
}

func s3ReadsOf(c *s3.Client) s3Reads { return s3Reads{c.GetBucketVersioning, c.ListObjectVersions} }

type secretsReads struct {
	DescribeSecret operation[secretsmanager.DescribeSecretInput, secretsmanager.DescribeSecretOutput, secretsmanager.Options]
}

func secretsReadsOf(c *secretsmanager.Client) secretsReads { return secretsReads{c.DescribeSecret} }

type stsReads struct {
	GetCallerIdentity operation[sts.GetCallerIdentityInput, sts.GetCallerIdentityOutput, sts.Options]
}

func stsReadsOf(c *sts.Client) stsReads { return stsReads{c.GetCallerIdentity} }

type tagReads struct {
	GetResources operation[tagging.GetResourcesInput, tagging.GetResourcesOutput, tagging.Options]
}

func tagReadsOf(c *tagging.Client) tagReads { return tagReads{c.GetResources} }
