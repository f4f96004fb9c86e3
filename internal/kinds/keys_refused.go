package kinds

import (
	"strings"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
)

const typeRouteTable = "aws:ec2/routeTable:RouteTable"

// refusedTwice are the types of which AWS refuses a second under one key.
var refusedTwice = []*model.UniqueKey{
	{
		// A group with no `vpcId` goes to the default VPC.
		Tokens: []string{TypeGroup}, Noun: securityGroup.Noun,
		Parts: parts{{Name: "vpcId", Optional: true, Of: []string{typeVPC}}, anyCase(named("name"))},
		Error: "InvalidGroup.Duplicate", Probe: "security groups", ProbeWhen: model.Always, Source: api("ec2", "CreateSecurityGroup"),
	},
	subnetRange("cidrBlock"),
	subnetRange("ipv6CidrBlock"),
	{
		// AWS would return the one that exists, but the provider looks first.
		Tokens: inEveryModule("targetGroup:TargetGroup"), Noun: targetGroup.Noun, Parts: parts{anyCase(named("name"))},
		Error: `"already exists"`, Probe: "target groups", ProbeWhen: model.Always, Source: api("elbv2", "CreateTargetGroup"),
	},
	dbGroupName("subnetGroup:SubnetGroup", dbSubnetGroup, "DBSubnetGroupAlreadyExists", "CreateDBSubnetGroup", "DB subnet groups"),
	dbGroupName("parameterGroup:ParameterGroup", dbParameterGroup, "DBParameterGroupAlreadyExists", "CreateDBParameterGroup", "DB parameter groups"),
	dbGroupName("clusterParameterGroup:ClusterParameterGroup", dbClusterParameterGroup, "DBParameterGroupAlreadyExists",
		"CreateDBClusterParameterGroup", "DB cluster parameter groups"),
	inIAM("role:Role", "IAM role", "CreateRole", "roles"),
	inIAM("policy:Policy", "IAM policy", "CreatePolicy", "policies"),
	inIAM("instanceProfile:InstanceProfile", "instance profile", "CreateInstanceProfile", "instance profiles"),
	inIAM("user:User", "IAM user", "CreateUser", ""),
	inIAM("group:Group", "IAM group", "CreateGroup", ""),
	{
		Tokens: only("iam/openIdConnectProvider:OpenIdConnectProvider"), Noun: "OIDC provider", Scope: model.InAccount,
		Parts: parts{normal(func(url string) string { return strings.TrimPrefix(url, "https://") }, within("url"))},
		Error: "EntityAlreadyExists", Source: api("iam", "CreateOpenIDConnectProvider"),
	},
	{
		Tokens: only("iam/userLoginProfile:UserLoginProfile"), Noun: "login profile", Scope: model.InAccount, Parts: parts{anyCase(within("user"))},
		Error: "EntityAlreadyExists", Source: api("iam", "CreateLoginProfile"),
	},
	{
		Tokens: []string{"aws:s3/bucket:Bucket", "aws:s3/bucketV2:BucketV2"}, Noun: "S3 bucket", Scope: model.Everywhere, Parts: parts{named("bucket")},
		Error: "BucketAlreadyExists", Probe: "buckets", Source: api("s3", "CreateBucket"),
	},
	{
		Tokens: only("cloudwatch/logGroup:LogGroup"), Noun: "log group", Parts: parts{named("name")}, SkipDelete: "skipDestroy",
		Error: "ResourceAlreadyExistsException", Probe: "log groups", Source: api("logs", "CreateLogGroup"),
	},
	{
		Tokens: only("cloudwatch/logStream:LogStream"), Noun: "log stream", Parts: parts{within("logGroupName"), named("name")},
		Error: "ResourceAlreadyExistsException", Source: api("logs", "CreateLogStream"),
	},
	{
		Tokens: only("secretsmanager/secret:Secret"), Noun: "secret", Parts: parts{named("name")},
		RecoveryWindow: "recoveryWindowInDays", RecoveryError: "InvalidRequestException",
		Error: "ResourceExistsException", Probe: "secrets", Source: api("secretsmanager", "CreateSecret"),
	},
	{
		Tokens: only("ssm/parameter:Parameter"), Noun: "SSM parameter", Parts: parts{named("name")}, Overwrite: "overwrite",
		Error: "ParameterAlreadyExists", Source: api("ssm", "PutParameter"),
	},
	byName("kms/alias:Alias", "KMS alias", "AlreadyExistsException", api("kms", "CreateAlias")),
	{
		Tokens: only("ecr/repository:Repository"), Noun: "ECR repository", Parts: parts{named("name")},
		Error: "RepositoryAlreadyExistsException", Probe: "repositories", Source: api("ecr", "CreateRepository"),
	},
	{
		Tokens: only("route53/record:Record"), Noun: "DNS record", Scope: model.Everywhere, Overwrite: "allowOverwrite",
		Parts: parts{
			normal(func(id string) string { return strings.TrimPrefix(id, "/hostedzone/") }, within("zoneId", "aws:route53/zone:Zone")),
			{Name: "name", Optional: true, Free: true, Output: "fqdn", Normalize: awsterms.PlainDomain}, within("type"), optional("setIdentifier"),
		},
		Overlap: cnameStandsAlone, Error: "InvalidChangeBatch", Probe: "records", Source: api("route53", "ChangeResourceRecordSets"),
	},
	{
		Tokens: only("ec2/route:Route"), Noun: "route", Scope: model.Everywhere,
		Parts: parts{
			{Name: "routeTableId", Of: []string{typeRouteTable}, CanListInline: true},
			{Name: "destinationCidrBlock", Or: []string{"destinationIpv6CidrBlock", "destinationPrefixListId"}, Normalize: plainRange},
		},
		Error: "RouteAlreadyExists", Probe: "routes", Source: api("ec2", "CreateRoute"),
	},
	{
		Tokens: only("ec2/routeTableAssociation:RouteTableAssociation"), Noun: "route table association", Scope: model.Everywhere,
		Parts: parts{{Name: "subnetId", Or: []string{"gatewayId"}, Of: []string{"aws:ec2/subnet:Subnet"}}}, Settings: []string{"routeTableId"},
		Error: "Resource.AlreadyAssociated", Source: api("ec2", "AssociateRouteTable"), Unconfirmed: true,
	},
	{
		Tokens: only("ec2/networkAclRule:NetworkAclRule"), Noun: "network ACL rule", Scope: model.Everywhere,
		Parts: parts{within("networkAclId", "aws:ec2/networkAcl:NetworkAcl"), chosen("ruleNumber"), orElse("egress", "false")},
		Error: "NetworkAclEntryAlreadyExists", Source: api("ec2", "CreateNetworkAclEntry"),
	},
	{
		Tokens: only("ec2/natGateway:NatGateway"), Noun: "NAT gateway", Scope: model.Everywhere, Parts: parts{within("allocationId", "aws:ec2/eip:Eip")},
		Error: "Resource.AlreadyAssociated", Source: api("ec2", "CreateNatGateway"),
	},
	{
		Tokens: only("ec2/keyPair:KeyPair"), Noun: "key pair", Parts: parts{named("keyName")},
		Error: "InvalidKeyPair.Duplicate", Source: api("ec2", "ImportKeyPair"),
	},
	byName("ec2/launchTemplate:LaunchTemplate", "launch template", "InvalidLaunchTemplateName.AlreadyExistsException", api("ec2", "CreateLaunchTemplate")),
	byName("ec2/launchConfiguration:LaunchConfiguration", "launch configuration", "AlreadyExists", api("autoscaling", "CreateLaunchConfiguration")),
	byName("autoscaling/group:Group", "Auto Scaling group", "AlreadyExists", api("autoscaling", "CreateAutoScalingGroup")),
	{
		// AWS would return the one that exists, but the provider looks first.
		Tokens: inEveryModule("loadBalancer:LoadBalancer"), Noun: "load balancer", Parts: parts{named("name")},
		Error: `"already exists"`, Source: api("elbv2", "CreateLoadBalancer"),
	},
	{
		Tokens: inEveryModule("listener:Listener"), Noun: "listener", Scope: model.Everywhere, ChangesInPlace: true,
		Parts:    parts{within("loadBalancerArn", inEveryModule("loadBalancer:LoadBalancer")...), chosen("port")},
		Settings: []string{"protocol", "sslPolicy", "certificateArn", "defaultActions", "alpnPolicy", "mutualAuthentication"},
		Error:    "DuplicateListener", Probe: "listeners", ProbeWhen: model.EvenIfInState, Digest: listenerDigest, Source: api("elbv2", "CreateListener"),
	},
	{
		Tokens: inEveryModule("listenerRule:ListenerRule"), Noun: "listener rule", Scope: model.Everywhere, ChangesInPlace: true,
		Parts: parts{within("listenerArn", inEveryModule("listener:Listener")...), chosen("priority")},
		Error: "PriorityInUse", Probe: "listener rules", ProbeWhen: model.EvenIfInState, Source: api("elbv2", "CreateRule"),
	},
	{
		Tokens: only("lambda/function:Function"), Noun: "Lambda function", Parts: parts{namedOr("functionName")},
		Error: "ResourceConflictException", Source: api("lambda", "CreateFunction"),
	},
	{
		Tokens: only("lambda/permission:Permission"), Noun: "Lambda permission", Parts: parts{function("function"), optional("qualifier"), named("statementId")},
		Error: "ResourceConflictException", Source: api("lambda", "AddPermission"),
	},
	{
		Tokens: only("lambda/alias:Alias"), Noun: "Lambda alias", Parts: parts{function("functionName"), named("name")},
		Error: "ResourceConflictException", Source: api("lambda", "CreateAlias"),
	},
	{
		Tokens: only("lambda/functionUrl:FunctionUrl"), Noun: "function URL", Parts: parts{function("functionName"), optional("qualifier")},
		Error: "ResourceConflictException", Source: api("lambda", "CreateFunctionUrlConfig"),
	},
	{
		Tokens: only("lambda/eventSourceMapping:EventSourceMapping"), Noun: "event source mapping",
		Parts: parts{within("eventSourceArn"), function("functionName")},
		Error: "ResourceConflictException", Source: api("lambda", "CreateEventSourceMapping"), Unconfirmed: true,
	},
	{
		Tokens: only("ecs/service:Service"), Noun: "ECS service", Parts: parts{orElse("cluster", "default"), named("name")},
		Error: "InvalidParameterException", Source: api("ecs", "CreateService"),
	},
	{
		Tokens: only("rds/instance:Instance"), Noun: "RDS instance", Parts: parts{anyCase(named("identifier"))},
		Error: "DBInstanceAlreadyExists", Source: api("rds", "CreateDBInstance"),
	},
	{
		Tokens: only("rds/cluster:Cluster"), Noun: "RDS cluster", Parts: parts{anyCase(chosen("clusterIdentifier"))},
		Error: "DBClusterAlreadyExistsFault", Source: api("rds", "CreateDBCluster"),
	},
	{
		Tokens: only("rds/clusterInstance:ClusterInstance"), Noun: "RDS cluster instance", Parts: parts{anyCase(chosen("identifier"))},
		Error: "DBInstanceAlreadyExists", Source: api("rds", "CreateDBInstance"),
	},
	byName("rds/optionGroup:OptionGroup", "RDS option group", "OptionGroupAlreadyExistsFault", api("rds", "CreateOptionGroup")),
	byName("dynamodb/table:Table", "DynamoDB table", "ResourceInUseException", api("dynamodb", "CreateTable")),
	byName("elasticache/subnetGroup:SubnetGroup", "cache subnet group", "CacheSubnetGroupAlreadyExists", api("elasticache", "CreateCacheSubnetGroup")),
	byName("elasticache/parameterGroup:ParameterGroup", "cache parameter group", "CacheParameterGroupAlreadyExists", api("elasticache", "CreateCacheParameterGroup")),
	{
		Tokens: only("elasticache/cluster:Cluster"), Noun: "cache cluster", Parts: parts{anyCase(named("clusterId"))},
		Error: "CacheClusterAlreadyExists", Source: api("elasticache", "CreateCacheCluster"),
	},
	{
		Tokens: only("elasticache/replicationGroup:ReplicationGroup"), Noun: "replication group", Parts: parts{anyCase(named("replicationGroupId"))},
		Error: "ReplicationGroupAlreadyExists", Source: api("elasticache", "CreateReplicationGroup"),
	},
	byName("cloudwatch/eventBus:EventBus", "event bus", "ResourceAlreadyExistsException", api("events", "CreateEventBus")),
	byName("kinesis/stream:Stream", "Kinesis stream", "ResourceInUseException", api("kinesis", "CreateStream")),
	byName("eks/cluster:Cluster", "EKS cluster", "ResourceInUseException", api("eks", "CreateCluster")),
	{
		Tokens: only("eks/nodeGroup:NodeGroup"), Noun: "node group", Parts: parts{within("clusterName"), named("nodeGroupName")},
		Error: "ResourceInUseException", Source: api("eks", "CreateNodegroup"),
	},
	{
		Tokens: only("eks/addon:Addon"), Noun: "EKS add-on", Parts: parts{within("clusterName"), within("addonName")},
		Error: "ResourceInUseException", Source: api("eks", "CreateAddon"), Unconfirmed: true,
	},
	byName("codebuild/project:Project", "CodeBuild project", "ResourceAlreadyExistsException", api("codebuild", "CreateProject")),
	byName("backup/vault:Vault", "backup vault", "AlreadyExistsException", api("backup", "CreateBackupVault")),
	{
		Tokens: only("scheduler/schedule:Schedule"), Noun: "schedule", Parts: parts{orElse("groupName", "default"), named("name")},
		Error: "ConflictException", Source: api("scheduler", "CreateSchedule"),
	},
	{
		Tokens: only("apigateway/stage:Stage"), Noun: "API stage", Scope: model.Everywhere, Parts: parts{within("restApi"), chosen("stageName")},
		Error: "ConflictException", Source: api("apigateway", "CreateStage"),
	},
	{
		Tokens: only("wafv2/webAcl:WebAcl"), Noun: "web ACL", Parts: parts{within("scope"), named("name")},
		Error: "WAFDuplicateItemException", Source: api("wafv2", "CreateWebACL"),
	},
}

func byName(token, noun, errorCode, source string) *model.UniqueKey {
	return &model.UniqueKey{Tokens: only(token), Noun: noun, Parts: parts{named("name")}, Error: errorCode, Source: source}
}

// inIAM is a name that is unique in its account, whatever its case and path.
func inIAM(token, noun, operation, probe string) *model.UniqueKey {
	return &model.UniqueKey{
		Tokens: only("iam/" + token), Noun: noun, Scope: model.InAccount, Parts: parts{anyCase(named("name"))},
		Error: "EntityAlreadyExists", Probe: probe, Source: api("iam", operation),
	}
}

// dbGroupName is the name of one of RDS's groups, which RDS stores in lower case.
func dbGroupName(token string, kind *model.Kind, errorCode, operation, probe string) *model.UniqueKey {
	return &model.UniqueKey{
		Tokens: only("rds/" + token), Noun: kind.Noun, Parts: parts{anyCase(named("name"))},
		Error: errorCode, Probe: probe, ProbeWhen: model.Always, Source: api("rds", operation),
	}
}
