package main

import "maps"

// Only the rows of identities.yaml need these.
func init() {
	maps.Copy(resources, map[string]mapping{
		"aws_iam_group":                                      {"aws:iam/group:Group", "name", 50},
		"aws_iam_group_policy":                               {"aws:iam/groupPolicy:GroupPolicy", "name", 50},
		"aws_iam_group_policy_attachment":                    {token: "aws:iam/groupPolicyAttachment:GroupPolicyAttachment"},
		"aws_iam_openid_connect_provider":                    {token: "aws:iam/openIdConnectProvider:OpenIdConnectProvider"},
		"aws_cloudwatch_log_stream":                          {"aws:cloudwatch/logStream:LogStream", "name", 50},
		"aws_cloudwatch_log_metric_filter":                   {"aws:cloudwatch/logMetricFilter:LogMetricFilter", "name", 50},
		"aws_cloudwatch_log_subscription_filter":             {"aws:cloudwatch/logSubscriptionFilter:LogSubscriptionFilter", "name", 50},
		"aws_cloudwatch_log_resource_policy":                 {token: "aws:cloudwatch/logResourcePolicy:LogResourcePolicy"},
		"aws_cloudwatch_event_bus":                           {"aws:cloudwatch/eventBus:EventBus", "name", 50},
		"aws_kms_key":                                        {token: "aws:kms/key:Key"},
		"aws_kms_alias":                                      {"aws:kms/alias:Alias", "name", 50},
		"aws_network_acl_rule":                               {token: "aws:ec2/networkAclRule:NetworkAclRule"},
		"aws_key_pair":                                       {token: "aws:ec2/keyPair:KeyPair"},
		"aws_lambda_permission":                              {token: "aws:lambda/permission:Permission"},
		"aws_lambda_alias":                                   {"aws:lambda/alias:Alias", "name", 50},
		"aws_lambda_function_url":                            {token: "aws:lambda/functionUrl:FunctionUrl"},
		"aws_kinesis_stream":                                 {"aws:kinesis/stream:Stream", "name", 50},
		"aws_codebuild_project":                              {"aws:codebuild/project:Project", "name", 50},
		"aws_backup_vault":                                   {"aws:backup/vault:Vault", "name", 50},
		"aws_scheduler_schedule":                             {"aws:scheduler/schedule:Schedule", "name", 50},
		"aws_s3_bucket_ownership_controls":                   {token: "aws:s3/bucketOwnershipControls:BucketOwnershipControls"},
		"aws_s3_bucket_notification":                         {token: "aws:s3/bucketNotification:BucketNotification"},
		"aws_s3_bucket_server_side_encryption_configuration": {token: "aws:s3/bucketServerSideEncryptionConfiguration:BucketServerSideEncryptionConfiguration"},
		"aws_s3_bucket_lifecycle_configuration":              {token: "aws:s3/bucketLifecycleConfiguration:BucketLifecycleConfiguration"},
		"aws_s3_bucket_cors_configuration":                   {token: "aws:s3/bucketCorsConfiguration:BucketCorsConfiguration"},
		"aws_s3_bucket_website_configuration":                {token: "aws:s3/bucketWebsiteConfiguration:BucketWebsiteConfiguration"},
		"aws_s3_bucket_logging":                              {token: "aws:s3/bucketLogging:BucketLogging"},
		"aws_sqs_queue_policy":                               {token: "aws:sqs/queuePolicy:QueuePolicy"},
		"aws_sqs_queue_redrive_policy":                       {token: "aws:sqs/redrivePolicy:RedrivePolicy"},
		"aws_sns_topic_policy":                               {token: "aws:sns/topicPolicy:TopicPolicy"},
		"aws_sns_topic_subscription":                         {token: "aws:sns/topicSubscription:TopicSubscription"},
		"aws_ecr_repository_policy":                          {token: "aws:ecr/repositoryPolicy:RepositoryPolicy"},
		"aws_ecr_lifecycle_policy":                           {token: "aws:ecr/lifecyclePolicy:LifecyclePolicy"},
		"aws_secretsmanager_secret_policy":                   {token: "aws:secretsmanager/secretPolicy:SecretPolicy"},
		"aws_lb_target_group_attachment":                     {token: "aws:lb/targetGroupAttachment:TargetGroupAttachment"},
	})
}

// respelled has the inputs to which pulumi-aws gives a name of its own.
var respelled = map[string]map[string]string{
	"aws_lambda_permission":                  {"function_name": "function"},
	"aws_cloudwatch_log_subscription_filter": {"log_group_name": "logGroup"},
	"aws_sns_topic_subscription":             {"topic_arn": "topic"},
}
