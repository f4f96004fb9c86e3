package kinds

import "replaceguard/internal/model"

// acceptedTwice are the types whose second create returns or overwrites the first.
var acceptedTwice = []*model.UniqueKey{
	attachedTo("role", "rolePolicyAttachment:RolePolicyAttachment", "AttachRolePolicy"),
	attachedTo("user", "userPolicyAttachment:UserPolicyAttachment", "AttachUserPolicy"),
	attachedTo("group", "groupPolicyAttachment:GroupPolicyAttachment", "AttachGroupPolicy"),
	inlineIn("role", "rolePolicy:RolePolicy", "PutRolePolicy"),
	inlineIn("user", "userPolicy:UserPolicy", "PutUserPolicy"),
	inlineIn("group", "groupPolicy:GroupPolicy", "PutGroupPolicy"),
	ofBucket("bucket policy", "PutBucketPolicy", "Policy"),
	ofBucket("public access block", "PutPublicAccessBlock", "PublicAccessBlock"),
	ofBucket("ownership setting", "PutBucketOwnershipControls", "OwnershipControls"),
	ofBucket("notification setting", "PutBucketNotificationConfiguration", "Notification"),
	ofBucket("versioning setting", "PutBucketVersioning", "Versioning", "VersioningV2"),
	ofBucket("encryption setting", "PutBucketEncryption", "ServerSideEncryptionConfiguration", "ServerSideEncryptionConfigurationV2"),
	ofBucket("lifecycle setting", "PutBucketLifecycleConfiguration", "LifecycleConfiguration", "LifecycleConfigurationV2"),
	ofBucket("CORS setting", "PutBucketCors", "CorsConfiguration", "CorsConfigurationV2"),
	ofBucket("website setting", "PutBucketWebsite", "WebsiteConfiguration", "WebsiteConfigurationV2"),
	ofBucket("logging setting", "PutBucketLogging", "Logging", "LoggingV2"),
	ofBucket("replication setting", "PutBucketReplication", "ReplicationConfig"),
	{
		// An omitted key is the resource's own name, with nothing random in it.
		Tokens: []string{"aws:s3/bucketObjectv2:BucketObjectv2", "aws:s3/bucketObject:BucketObject"}, Noun: "S3 object", Scope: model.Everywhere,
		Parts: parts{within("bucket"), chosen("key")}, Source: api("s3", "PutObject"),
	},
	{
		Tokens: only("sqs/queue:Queue"), Noun: "queue", Parts: parts{named("name")}, Error: "QueueAlreadyExists", Source: api("sqs", "CreateQueue"),
		Settings: []string{
			"contentBasedDeduplication", "deduplicationScope", "delaySeconds", "fifoQueue", "fifoThroughputLimit", "kmsMasterKeyId", "maxMessageSize",
			"messageRetentionSeconds", "policy", "receiveWaitTimeSeconds", "redrivePolicy", "sqsManagedSseEnabled", "visibilityTimeoutSeconds",
		},
	},
	theOnly("sqs/queuePolicy:QueuePolicy", "queue policy", within("queueUrl", "aws:sqs/queue:Queue"), api("sqs", "SetQueueAttributes")),
	theOnly("sqs/redrivePolicy:RedrivePolicy", "redrive policy", within("queueUrl", "aws:sqs/queue:Queue"), api("sqs", "SetQueueAttributes")),
	{
		Tokens: only("sns/topic:Topic"), Noun: "topic", Parts: parts{named("name")},
		Settings: []string{"fifoTopic", "tags"}, Error: "InvalidParameter", Source: api("sns", "CreateTopic"),
	},
	theOnly("sns/topicPolicy:TopicPolicy", "topic policy", within("arn", "aws:sns/topic:Topic"), api("sns", "SetTopicAttributes")),
	{
		Tokens: only("sns/topicSubscription:TopicSubscription"), Noun: "subscription", Scope: model.Everywhere,
		Parts:    parts{within("topic"), within("protocol"), within("endpoint")},
		Settings: []string{"deliveryPolicy", "filterPolicy", "filterPolicyScope", "rawMessageDelivery", "redrivePolicy"},
		Error:    "InvalidParameter", Source: api("sns", "Subscribe"),
	},
	{
		Tokens: only("cloudwatch/metricAlarm:MetricAlarm"), Noun: "alarm", Parts: parts{namedOr("alarmName")},
		Source: api("cloudwatch", "PutMetricAlarm"),
	},
	{
		Tokens: only("cloudwatch/dashboard:Dashboard"), Noun: "dashboard", Scope: model.InAccount, Parts: parts{chosen("dashboardName")},
		Source: api("cloudwatch", "PutDashboard"),
	},
	{
		Tokens: only("cloudwatch/logMetricFilter:LogMetricFilter"), Noun: "metric filter", Parts: parts{within("logGroupName"), named("name")},
		Source: api("logs", "PutMetricFilter"),
	},
	{
		Tokens: only("cloudwatch/logSubscriptionFilter:LogSubscriptionFilter"), Noun: "subscription filter", DeletesFirst: true,
		Parts: parts{within("logGroup"), named("name")}, Source: api("logs", "PutSubscriptionFilter"),
	},
	{Tokens: only("cloudwatch/logResourcePolicy:LogResourcePolicy"), Noun: "log resource policy", Parts: parts{chosen("policyName")}, Source: api("logs", "PutResourcePolicy")},
	{
		Tokens: only("cloudwatch/eventRule:EventRule"), Noun: "EventBridge rule", Parts: parts{orElse("eventBusName", "default"), named("name")},
		Source: api("events", "PutRule"),
	},
	{
		Tokens: only("cloudwatch/eventTarget:EventTarget"), Noun: "event target", Parts: parts{orElse("eventBusName", "default"), within("rule"), named("targetId")},
		Source: api("events", "PutTargets"),
	},
	byName("ecs/cluster:Cluster", "ECS cluster", "", api("ecs", "CreateCluster")),
	asSetting(&model.UniqueKey{
		Tokens: only("ecs/clusterCapacityProviders:ClusterCapacityProviders"), Noun: "list of capacity providers", Parts: parts{within("clusterName")},
		Source: api("ecs", "PutClusterCapacityProviders"),
	}),
	asSetting(&model.UniqueKey{
		Tokens: only("ecr/repositoryPolicy:RepositoryPolicy"), Noun: "repository policy", Parts: parts{within("repository")},
		Source: api("ecr", "SetRepositoryPolicy"),
	}),
	asSetting(&model.UniqueKey{
		Tokens: only("ecr/lifecyclePolicy:LifecyclePolicy"), Noun: "image lifecycle policy", Parts: parts{within("repository")}, DeletesFirst: true,
		Source: api("ecr", "PutLifecyclePolicy"),
	}),
	theOnly("secretsmanager/secretPolicy:SecretPolicy", "secret policy", within("secretArn", "aws:secretsmanager/secret:Secret"), api("secretsmanager", "PutResourcePolicy")),
	{
		Tokens: inEveryModule("listenerCertificate:ListenerCertificate"), Noun: "listener certificate", Scope: model.Everywhere,
		Parts: parts{within("listenerArn"), within("certificateArn")}, Source: api("elbv2", "AddListenerCertificates"),
	},
	{
		Tokens: inEveryModule("targetGroupAttachment:TargetGroupAttachment"), Noun: "registered target", Scope: model.Everywhere,
		Parts: parts{within("targetGroupArn"), within("targetId"), optional("port")}, Source: api("elbv2", "RegisterTargets"),
	},
	{
		Tokens: only("appautoscaling/target:Target"), Noun: "scaling target", Parts: parts{within("resourceId"), within("scalableDimension")},
		Source: api("appautoscaling", "RegisterScalableTarget"),
	},
	{
		Tokens: only("appautoscaling/policy:Policy"), Noun: "scaling policy", Parts: parts{within("resourceId"), within("scalableDimension"), named("name")},
		Source: api("appautoscaling", "PutScalingPolicy"),
	},
	{
		Tokens: only("sfn/stateMachine:StateMachine"), Noun: "state machine", Parts: parts{named("name")},
		Settings: []string{"definition", "type", "loggingConfiguration", "tracingConfiguration", "encryptionConfiguration", "publish"},
		Error:    "StateMachineAlreadyExists", Source: api("stepfunctions", "CreateStateMachine"),
	},
}

func attachedTo(entity, token, operation string) *model.UniqueKey {
	return &model.UniqueKey{
		Tokens: only("iam/" + token), Noun: entity + " policy attachment", Scope: model.InAccount, DeletesFirst: true,
		Parts: parts{anyCase(within(entity)), within("policyArn")}, Source: api("iam", operation),
	}
}

func inlineIn(entity, token, operation string) *model.UniqueKey {
	return asSetting(&model.UniqueKey{
		Tokens: only("iam/" + token), Noun: "inline " + entity + " policy", Scope: model.InAccount,
		Parts: parts{anyCase(within(entity)), named("name")}, Source: api("iam", operation),
	})
}

// theOnly is a setting of which the thing with that ARN or address has one.
func theOnly(token, noun string, of model.KeyPart, source string) *model.UniqueKey {
	return asSetting(&model.UniqueKey{Tokens: only(token), Noun: noun, Scope: model.Everywhere, Parts: parts{of}, Source: source})
}

func ofBucket(noun, operation string, names ...string) *model.UniqueKey {
	bucket := within("bucket", "aws:s3/bucket:Bucket", "aws:s3/bucketV2:BucketV2")
	row := &model.UniqueKey{Noun: noun, Scope: model.Everywhere, Parts: parts{bucket}, Source: api("s3", operation)}
	for _, name := range names {
		row.Tokens = append(row.Tokens, "aws:s3/bucket"+name+":Bucket"+name)
	}
	return asSetting(row)
}
