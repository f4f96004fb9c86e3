# The account has had its quota raised, so a role can have 21 managed policies.
config: {managed: "arn:aws:iam::aws:policy"}
uses: [role]
outside: [{call: service-quotas.request_service_quota_increase, with: {ServiceCode: iam, QuotaCode: L-0DA4ABF3, DesiredValue: 25}}]
change:
  role:
    properties:
      managedPolicyArns: ["${managed}/AmazonEC2ReadOnlyAccess", "${managed}/AmazonS3ReadOnlyAccess", "${managed}/AmazonRDSReadOnlyAccess",
        "${managed}/AmazonSQSReadOnlyAccess", "${managed}/AmazonSNSReadOnlyAccess", "${managed}/AmazonSESReadOnlyAccess",
        "${managed}/AmazonVPCReadOnlyAccess", "${managed}/AmazonRoute53ReadOnlyAccess", "${managed}/AmazonDynamoDBReadOnlyAccess",
        "${managed}/AmazonKinesisReadOnlyAccess", "${managed}/AmazonRedshiftReadOnlyAccess", "${managed}/AmazonElastiCacheReadOnlyAccess",
        "${managed}/AmazonGlacierReadOnlyAccess", "${managed}/AmazonSSMReadOnlyAccess", "${managed}/AmazonMQReadOnlyAccess",
        "${managed}/AmazonFSxReadOnlyAccess", "${managed}/AmazonMSKReadOnlyAccess", "${managed}/AmazonElasticFileSystemReadOnlyAccess",
        "${managed}/AmazonEventBridgeReadOnlyAccess", "${managed}/AmazonDocDBReadOnlyAccess", "${managed}/IAMReadOnlyAccess"]
outcome: succeeds
quiet: true
