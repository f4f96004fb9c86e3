package awsdeps

import (
	"context"
	"errors"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/acm"
	"github.com/aws/aws-sdk-go-v2/service/autoscaling"
	"github.com/aws/aws-sdk-go-v2/service/backup"
	"github.com/aws/aws-sdk-go-v2/service/batch"
	"github.com/aws/aws-sdk-go-v2/service/cloudwatchlogs"
	"github.com/aws/aws-sdk-go-v2/service/codecommit"
	cognito "github.com/aws/aws-sdk-go-v2/service/cognitoidentityprovider"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ecr"
	"github.com/aws/aws-sdk-go-v2/service/ecs"
	"github.com/aws/aws-sdk-go-v2/service/efs"
	"github.com/aws/aws-sdk-go-v2/service/elasticache"
	elb "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2"
	"github.com/aws/aws-sdk-go-v2/service/eventbridge"
	"github.com/aws/aws-sdk-go-v2/service/fsx"
	fsxtypes "github.com/aws/aws-sdk-go-v2/service/fsx/types"
	"github.com/aws/aws-sdk-go-v2/service/glue"
	gluetypes "github.com/aws/aws-sdk-go-v2/service/glue/types"
	"github.com/aws/aws-sdk-go-v2/service/iam"
	"github.com/aws/aws-sdk-go-v2/service/kms"
	"github.com/aws/aws-sdk-go-v2/service/lambda"
	"github.com/aws/aws-sdk-go-v2/service/memorydb"
	"github.com/aws/aws-sdk-go-v2/service/rds"
	"github.com/aws/aws-sdk-go-v2/service/redshift"
	serverless "github.com/aws/aws-sdk-go-v2/service/redshiftserverless"
	tagging "github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi"
	"github.com/aws/aws-sdk-go-v2/service/route53"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/secretsmanager"
	"github.com/aws/aws-sdk-go-v2/service/servicequotas"
	"github.com/aws/aws-sdk-go-v2/service/sqs"

	"replaceguard/internal/awsterms"
)

// This file has the call that tries each IAM action. Each call asks for as little as the service accepts: one short
// page, or one resource. A made-up id is well-formed, because AWS can refuse a malformed one before it checks the permission.

const (
	// madeUpName shows in CloudTrail which command made the call.
	madeUpName = "replaceguard-doctor"
	madeUpUUID = "00000000-0000-4000-8000-000000000000"
	madeUpHash = "0123456789abcdef"
)

var errNoTrialCall = errors.New("no call is declared for the action")

// errorOf drops a call's reply, since only the way in which the call ends matters.
func errorOf[Reply any](_ *Reply, err error) error { return err }

// send makes the call for an action.
func (t *trialCall) send(ctx context.Context, action Action) error {
	service, _, _ := strings.Cut(string(action), ":")
	switch service {
	case "ec2":
		return t.sendToEC2(ctx, action)
	case "ecs":
		return t.sendToECS(ctx, action)
	case "elasticloadbalancing":
		return t.sendToELB(ctx, action)
	case "iam":
		return t.sendToIAM(ctx, action)
	case "rds", "redshift", "redshift-serverless", "elasticache", "memorydb", "dynamodb":
		return t.sendToDatabases(ctx, action)
	case "s3", "backup", "codecommit", "ecr", "elasticfilesystem", "fsx", "glue":
		return t.sendToStorage(ctx, action)
	}
	return t.sendToOthers(ctx, action)
}

func (t *trialCall) sendToEC2(ctx context.Context, action Action) error {
	api, few := &t.ec2, aws.Int32(5)
	switch action {
	case describeAddresses:
		return errorOf(api.DescribeAddresses(ctx, &ec2.DescribeAddressesInput{}))
	case describeEgressGateways:
		return errorOf(api.DescribeEgressOnlyInternetGateways(ctx, &ec2.DescribeEgressOnlyInternetGatewaysInput{MaxResults: few}))
	case describeInstances:
		return errorOf(api.DescribeInstances(ctx, &ec2.DescribeInstancesInput{MaxResults: few}))
	case describeInternetGateways:
		return errorOf(api.DescribeInternetGateways(ctx, &ec2.DescribeInternetGatewaysInput{MaxResults: few}))
	case describeTemplateVersions:
		input := &ec2.DescribeLaunchTemplateVersionsInput{Versions: []string{"$Latest"}, MaxResults: few}
		return errorOf(api.DescribeLaunchTemplateVersions(ctx, input))
	case describePrefixLists:
		return errorOf(api.DescribeManagedPrefixLists(ctx, &ec2.DescribeManagedPrefixListsInput{MaxResults: few}))
	case describeACLs:
		return errorOf(api.DescribeNetworkAcls(ctx, &ec2.DescribeNetworkAclsInput{MaxResults: few}))
	case describeInterfaces:
		return errorOf(api.DescribeNetworkInterfaces(ctx, &ec2.DescribeNetworkInterfacesInput{MaxResults: few}))
	case describeRouteTables:
		return errorOf(api.DescribeRouteTables(ctx, &ec2.DescribeRouteTablesInput{MaxResults: few}))
	case describeReferences:
		group := t.idOf("security group", "sg-0"+madeUpHash)
		return errorOf(api.DescribeSecurityGroupReferences(ctx, &ec2.DescribeSecurityGroupReferencesInput{GroupId: []string{*group}}))
	case describeAssociations:
		return errorOf(api.DescribeSecurityGroupVpcAssociations(ctx, &ec2.DescribeSecurityGroupVpcAssociationsInput{MaxResults: few}))
	case describeSecurityGroups:
		return errorOf(api.DescribeSecurityGroups(ctx, &ec2.DescribeSecurityGroupsInput{MaxResults: few}))
	case describeVolumeSnapshots:
		return errorOf(api.DescribeSnapshots(ctx, &ec2.DescribeSnapshotsInput{OwnerIds: []string{"self"}, MaxResults: few}))
	case describeSubnets:
		return errorOf(api.DescribeSubnets(ctx, &ec2.DescribeSubnetsInput{MaxResults: few}))
	case describeVolumes:
		return errorOf(api.DescribeVolumes(ctx, &ec2.DescribeVolumesInput{MaxResults: few}))
	case describeEndpoints:
		return errorOf(api.DescribeVpcEndpoints(ctx, &ec2.DescribeVpcEndpointsInput{MaxResults: few}))
	case describeVPCs:
		return errorOf(api.DescribeVpcs(ctx, &ec2.DescribeVpcsInput{MaxResults: few}))
	case describeVPNGateways:
		return errorOf(api.DescribeVpnGateways(ctx, &ec2.DescribeVpnGatewaysInput{}))
	}
	return errNoTrialCall
}

func (t *trialCall) sendToECS(ctx context.Context, action Action) error {
	api, one := t.ecs.api, aws.Int32(1)
	cluster, ids := t.idOf("ECS cluster", madeUpName), []string{madeUpHash + madeUpHash}
	switch action {
	case describeCapacityProviders:
		return errorOf(api.DescribeCapacityProviders(ctx, &ecs.DescribeCapacityProvidersInput{CapacityProviders: []string{"FARGATE"}}))
	case describeClusters:
		return errorOf(api.DescribeClusters(ctx, &ecs.DescribeClustersInput{Clusters: []string{*cluster}}))
	case describeContainerInstances:
		return errorOf(api.DescribeContainerInstances(ctx, &ecs.DescribeContainerInstancesInput{Cluster: cluster, ContainerInstances: ids}))
	case describeServices:
		return errorOf(api.DescribeServices(ctx, &ecs.DescribeServicesInput{Cluster: cluster, Services: []string{madeUpName}}))
	case describeTasks:
		return errorOf(api.DescribeTasks(ctx, &ecs.DescribeTasksInput{Cluster: cluster, Tasks: ids}))
	case listClusters:
		return errorOf(api.ListClusters(ctx, &ecs.ListClustersInput{MaxResults: one}))
	case listContainerInstances:
		return errorOf(api.ListContainerInstances(ctx, &ecs.ListContainerInstancesInput{Cluster: cluster, MaxResults: one}))
	case listServices:
		return errorOf(api.ListServices(ctx, &ecs.ListServicesInput{Cluster: cluster, MaxResults: one}))
	case listTasks:
		return errorOf(api.ListTasks(ctx, &ecs.ListTasksInput{Cluster: cluster, MaxResults: one}))
	}
	return errNoTrialCall
}

func (t *trialCall) sendToELB(ctx context.Context, action Action) error {
	api, one := &t.elb, aws.Int32(1)
	const path = "/app/" + madeUpName + "/" + madeUpHash
	balancer := t.arn("elasticloadbalancing", t.account, "loadbalancer"+path)
	listener := t.arn("elasticloadbalancing", t.account, "listener"+path+"/"+madeUpHash)
	switch action {
	case describeListenerCertificates:
		return errorOf(api.DescribeListenerCertificates(ctx, &elb.DescribeListenerCertificatesInput{ListenerArn: &listener}))
	case describeListeners:
		return errorOf(api.DescribeListeners(ctx, &elb.DescribeListenersInput{LoadBalancerArn: &balancer}))
	case describeBalancerAttributes:
		return errorOf(api.DescribeLoadBalancerAttributes(ctx, &elb.DescribeLoadBalancerAttributesInput{LoadBalancerArn: &balancer}))
	case describeBalancers:
		return errorOf(api.DescribeLoadBalancers(ctx, &elb.DescribeLoadBalancersInput{PageSize: one}))
	case describeRules:
		return errorOf(api.DescribeRules(ctx, &elb.DescribeRulesInput{ListenerArn: &listener}))
	case describeTargetGroups:
		return errorOf(api.DescribeTargetGroups(ctx, &elb.DescribeTargetGroupsInput{PageSize: one}))
	}
	return errNoTrialCall
}

func (t *trialCall) sendToIAM(ctx context.Context, action Action) error {
	api, one, inline := &t.iam, aws.Int32(1), aws.String(madeUpName)
	role := awsterms.IAMEntity{Type: awsterms.IAMRole, Name: *t.idOf("IAM role", madeUpName)}
	user := awsterms.IAMEntity{Type: awsterms.IAMUser, Name: *t.idOf("IAM user", madeUpName)}
	for entity, lists := range map[awsterms.IAMEntity][]entityList{role: {attachedToRole, inlineInRole}, user: userLists} {
		for _, list := range lists {
			if list.action == action {
				_, _, err := list.fetch(ctx, api, entity, nil)
				return err
			}
		}
	}
	switch action {
	case getAccountSummary:
		return errorOf(api.GetAccountSummary(ctx, &iam.GetAccountSummaryInput{}))
	case readRolePolicy:
		return errorOf(api.GetRolePolicy(ctx, &iam.GetRolePolicyInput{RoleName: &role.Name, PolicyName: inline}))
	case readUserPolicy:
		return errorOf(api.GetUserPolicy(ctx, &iam.GetUserPolicyInput{UserName: &user.Name, PolicyName: inline}))
	case listPolicyEntities:
		// An ARN of IAM has no region.
		madeUp := strings.Replace(t.arn("iam", t.account, "policy/"+madeUpName), t.Region, "", 1)
		input := &iam.ListEntitiesForPolicyInput{PolicyArn: t.idOf("IAM policy", madeUp), MaxItems: one}
		return errorOf(api.ListEntitiesForPolicy(ctx, input))
	case listProfiles:
		return errorOf(api.ListInstanceProfiles(ctx, &iam.ListInstanceProfilesInput{MaxItems: one}))
	case listPolicies:
		return errorOf(api.ListPolicies(ctx, &iam.ListPoliciesInput{Scope: "Local", MaxItems: one}))
	case listRoles:
		return errorOf(api.ListRoles(ctx, &iam.ListRolesInput{MaxItems: one}))
	}
	return errNoTrialCall
}

func (t *trialCall) sendToDatabases(ctx context.Context, action Action) error {
	// RDS, Redshift and ElastiCache take no page of fewer than 20 items.
	one, few := aws.Int32(1), aws.Int32(20)
	switch action {
	case describeClusterParameterGroups:
		return errorOf(t.rds.DescribeDBClusterParameterGroups(ctx, &rds.DescribeDBClusterParameterGroupsInput{MaxRecords: few}))
	case describeClusterSnapshots:
		return errorOf(t.rds.DescribeDBClusterSnapshots(ctx, &rds.DescribeDBClusterSnapshotsInput{MaxRecords: few}))
	case describeDBClusters:
		return errorOf(t.rds.DescribeDBClusters(ctx, &rds.DescribeDBClustersInput{MaxRecords: few}))
	case describeEngineVersions:
		input := &rds.DescribeDBEngineVersionsInput{Engine: aws.String("postgres"), DefaultOnly: aws.Bool(true)}
		return errorOf(t.rds.DescribeDBEngineVersions(ctx, input))
	case describeDBInstances:
		return errorOf(t.rds.DescribeDBInstances(ctx, &rds.DescribeDBInstancesInput{MaxRecords: few}))
	case describeParameterGroups:
		return errorOf(t.rds.DescribeDBParameterGroups(ctx, &rds.DescribeDBParameterGroupsInput{MaxRecords: few}))
	case describeSnapshots:
		return errorOf(t.rds.DescribeDBSnapshots(ctx, &rds.DescribeDBSnapshotsInput{MaxRecords: few}))
	case describeSubnetGroups:
		return errorOf(t.rds.DescribeDBSubnetGroups(ctx, &rds.DescribeDBSubnetGroupsInput{MaxRecords: few}))
	case describeGlobalClusters:
		return errorOf(t.rds.DescribeGlobalClusters(ctx, &rds.DescribeGlobalClustersInput{MaxRecords: few}))
	case describeOptionGroups:
		return errorOf(t.rds.DescribeOptionGroups(ctx, &rds.DescribeOptionGroupsInput{MaxRecords: few}))
	case describeRedshiftClusters:
		return errorOf(t.redshift.DescribeClusters(ctx, &redshift.DescribeClustersInput{MaxRecords: few}))
	case describeRedshiftSnapshots:
		return errorOf(t.redshift.DescribeClusterSnapshots(ctx, &redshift.DescribeClusterSnapshotsInput{MaxRecords: few}))
	case listNamespaces:
		return errorOf(t.serverless.ListNamespaces(ctx, &serverless.ListNamespacesInput{MaxResults: one}))
	case listNamespaceSnapshots:
		return errorOf(t.serverless.ListSnapshots(ctx, &serverless.ListSnapshotsInput{MaxResults: one}))
	case describeCaches:
		return errorOf(t.elasticache.DescribeCacheClusters(ctx, &elasticache.DescribeCacheClustersInput{MaxRecords: few}))
	case describeCacheParameterGroups:
		return errorOf(t.elasticache.DescribeCacheParameterGroups(ctx, &elasticache.DescribeCacheParameterGroupsInput{MaxRecords: few}))
	case describeCacheSubnetGroups:
		return errorOf(t.elasticache.DescribeCacheSubnetGroups(ctx, &elasticache.DescribeCacheSubnetGroupsInput{MaxRecords: few}))
	case describeReplicationGroups:
		return errorOf(t.elasticache.DescribeReplicationGroups(ctx, &elasticache.DescribeReplicationGroupsInput{MaxRecords: few}))
	case describeCacheSnapshots:
		return errorOf(t.elasticache.DescribeSnapshots(ctx, &elasticache.DescribeSnapshotsInput{MaxRecords: few}))
	case describeMemoryDBClusters:
		return errorOf(t.memorydb.DescribeClusters(ctx, &memorydb.DescribeClustersInput{MaxResults: few}))
	case describeMemoryDBSnapshots:
		return errorOf(t.memorydb.DescribeSnapshots(ctx, &memorydb.DescribeSnapshotsInput{MaxResults: few}))
	case describeTable:
		return errorOf(t.dynamodb.DescribeTable(ctx, &dynamodb.DescribeTableInput{TableName: t.idOf("DynamoDB table", madeUpName)}))
	case listTableBackups:
		return errorOf(t.dynamodb.ListBackups(ctx, &dynamodb.ListBackupsInput{Limit: one}))
	}
	return errNoTrialCall
}

func (t *trialCall) sendToStorage(ctx context.Context, action Action) error {
	one := aws.Int32(1)
	// Bucket names are worldwide. With the account's id in it, the made-up name is unlikely to be someone else's.
	bucket := func() *string { return t.idOf("S3 bucket", madeUpName+"-"+t.account+"-"+madeUpHash) }
	switch action {
	case getVersioning:
		return t.inBucketRegion(func(inRegion func(*s3.Options)) error {
			return errorOf(t.s3.GetBucketVersioning(ctx, &s3.GetBucketVersioningInput{Bucket: bucket()}, inRegion))
		})
	case listVersions:
		return t.inBucketRegion(func(inRegion func(*s3.Options)) error {
			return errorOf(t.s3.ListObjectVersions(ctx, &s3.ListObjectVersionsInput{Bucket: bucket(), MaxKeys: one}, inRegion))
		})
	case listPointsOfVault:
		input := &backup.ListRecoveryPointsByBackupVaultInput{BackupVaultName: t.idOf("backup vault", madeUpName), MaxResults: one}
		return errorOf(t.backup.ListRecoveryPointsByBackupVault(ctx, input))
	case listPointsOfResource:
		table := t.arn("dynamodb", t.account, "table/"+madeUpName)
		return errorOf(t.backup.ListRecoveryPointsByResource(ctx, &backup.ListRecoveryPointsByResourceInput{ResourceArn: &table}))
	case listBranches:
		input := &codecommit.ListBranchesInput{RepositoryName: t.idOf("CodeCommit repository", madeUpName)}
		return errorOf(t.codecommit.ListBranches(ctx, input))
	case describeRepositories:
		return errorOf(t.ecr.DescribeRepositories(ctx, &ecr.DescribeRepositoriesInput{MaxResults: one}))
	case listImages:
		return errorOf(t.ecr.ListImages(ctx, &ecr.ListImagesInput{RepositoryName: t.idOf("ECR repository", madeUpName), MaxResults: one}))
	case describeEFS:
		return errorOf(t.efs.DescribeFileSystems(ctx, &efs.DescribeFileSystemsInput{MaxItems: one}))
	case describeFSx:
		return errorOf(t.fsx.DescribeFileSystems(ctx, &fsx.DescribeFileSystemsInput{MaxResults: one}))
	case describeFSxBackups:
		filter := fsxtypes.Filter{Name: fsxtypes.FilterNameFileSystemId, Values: []string{"fs-0" + madeUpHash}}
		return errorOf(t.fsx.DescribeBackups(ctx, &fsx.DescribeBackupsInput{Filters: []fsxtypes.Filter{filter}}))
	case getGlueTables:
		catalog, database := splitGlueID(*t.idOf("Glue database", madeUpName))
		return errorOf(t.glue.GetTables(ctx, &glue.GetTablesInput{
			CatalogId: optional(catalog), DatabaseName: &database, MaxResults: one,
			AttributesToGet: []gluetypes.TableAttributes{gluetypes.TableAttributesName},
		}))
	}
	return errNoTrialCall
}

func (t *trialCall) sendToOthers(ctx context.Context, action Action) error {
	one := aws.Int32(1)
	switch action {
	case describeCertificate:
		certificate := t.idOf("certificate", t.arn("acm", t.account, "certificate/"+madeUpUUID))
		return errorOf(t.acm.DescribeCertificate(ctx, &acm.DescribeCertificateInput{CertificateArn: certificate}))
	case describeAutoScalingGroups:
		return errorOf(t.autoscaling.DescribeAutoScalingGroups(ctx, &autoscaling.DescribeAutoScalingGroupsInput{MaxRecords: one}))
	case describeLaunchConfigurations:
		return errorOf(t.autoscaling.DescribeLaunchConfigurations(ctx, &autoscaling.DescribeLaunchConfigurationsInput{MaxRecords: one}))
	case describeEnvironments:
		return errorOf(t.batch.DescribeComputeEnvironments(ctx, &batch.DescribeComputeEnvironmentsInput{MaxResults: one}))
	case describeQueues:
		return errorOf(t.batch.DescribeJobQueues(ctx, &batch.DescribeJobQueuesInput{MaxResults: one}))
	case describeUserPool:
		pool := t.idOf("Cognito user pool", t.Region+"_000000000")
		return errorOf(t.cognito.DescribeUserPool(ctx, &cognito.DescribeUserPoolInput{UserPoolId: pool}))
	case listTargets:
		bus, rule := awsterms.SplitRuleID(*t.idOf("EventBridge rule", madeUpName))
		return errorOf(t.eventbridge.ListTargetsByRule(ctx, &eventbridge.ListTargetsByRuleInput{Rule: &rule, EventBusName: optional(bus)}))
	case describeKey:
		return errorOf(t.kms.DescribeKey(ctx, &kms.DescribeKeyInput{KeyId: t.idOf("KMS key", madeUpUUID)}))
	case getKeyLastUsage:
		return errorOf(t.kms.GetKeyLastUsage(ctx, &kms.GetKeyLastUsageInput{KeyId: t.idOf("KMS key", madeUpUUID)}))
	case listFunctions:
		return errorOf(t.lambda.ListFunctions(ctx, &lambda.ListFunctionsInput{MaxItems: one}))
	case describeLogGroups:
		return errorOf(t.logs.DescribeLogGroups(ctx, &cloudwatchlogs.DescribeLogGroupsInput{Limit: one}))
	case listRecords:
		zone := t.idOf("hosted zone", "Z"+strings.ToUpper(madeUpHash))
		return errorOf(t.route53.ListResourceRecordSets(ctx, &route53.ListResourceRecordSetsInput{HostedZoneId: zone, MaxItems: one}))
	case describeSecret:
		return errorOf(t.secrets.DescribeSecret(ctx, &secretsmanager.DescribeSecretInput{SecretId: t.idOf("secret", madeUpName)}))
	case getServiceQuota:
		const vpcsPerRegion = "L-F678F1CE"
		input := &servicequotas.GetServiceQuotaInput{ServiceCode: aws.String("vpc"), QuotaCode: aws.String(vpcsPerRegion)}
		return errorOf(t.quotas.GetServiceQuota(ctx, input))
	case getQueueAttributes:
		queue := t.idOf("queue", "https://sqs."+t.Region+".amazonaws.com/"+t.account+"/"+madeUpName)
		return errorOf(t.sqs.GetQueueAttributes(ctx, &sqs.GetQueueAttributesInput{QueueUrl: queue, AttributeNames: messageCounts}))
	case getTaggedResources:
		return errorOf(t.tagging.GetResources(ctx, &tagging.GetResourcesInput{ResourcesPerPage: one}))
	}
	return errNoTrialCall
}
