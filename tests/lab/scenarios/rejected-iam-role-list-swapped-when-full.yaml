# The provider detaches before it attaches, so one entry of a full list can give way to another.
config: {managed: "arn:aws:iam::aws:policy"}
uses: [role]
before:
  role:
    properties:
      managedPolicyArns: ["${managed}/AmazonEC2ReadOnlyAccess", "${managed}/AmazonS3ReadOnlyAccess", "${managed}/AmazonRDSReadOnlyAccess",
        "${managed}/AmazonSQSReadOnlyAccess", "${managed}/AmazonSNSReadOnlyAccess", "${managed}/AmazonSESReadOnlyAccess",
        "${managed}/AmazonVPCReadOnlyAccess", "${managed}/AmazonRoute53ReadOnlyAccess", "${managed}/AmazonDynamoDBReadOnlyAccess",
        "${managed}/AmazonKinesisReadOnlyAccess", "${managed}/AmazonRedshiftReadOnlyAccess", "${managed}/AmazonElastiCacheReadOnlyAccess",
        "${managed}/AmazonGlacierReadOnlyAccess", "${managed}/AmazonSSMReadOnlyAccess", "${managed}/AmazonMQReadOnlyAccess",
        "${managed}/AmazonFSxReadOnlyAccess", "${managed}/AmazonMSKReadOnlyAccess", "${managed}/AmazonElasticFileSystemReadOnlyAccess",
        "${managed}/AmazonEventBridgeReadOnlyAccess", "${managed}/AmazonDocDBReadOnlyAccess"]
change:
  role:
    properties:
      managedPolicyArns: ["${managed}/IAMReadOnlyAccess", "${managed}/AmazonS3ReadOnlyAccess", "${managed}/AmazonRDSReadOnlyAccess",
        "${managed}/AmazonSQSReadOnlyAccess", "${managed}/AmazonSNSReadOnlyAccess", "${managed}/AmazonSESReadOnlyAccess",
        "${managed}/AmazonVPCReadOnlyAccess", "${managed}/AmazonRoute53ReadOnlyAccess", "${managed}/AmazonDynamoDBReadOnlyAccess",
        "${managed}/AmazonKinesisReadOnlyAccess", "${managed}/AmazonRedshiftReadOnlyAccess", "${managed}/AmazonElastiCacheReadOnlyAccess",
        "${managed}/AmazonGlacierReadOnlyAccess", "${managed}/AmazonSSMReadOnlyAccess", "${managed}/AmazonMQReadOnlyAccess",
        "${managed}/AmazonFSxReadOnlyAccess", "${managed}/AmazonMSKReadOnlyAccess", "${managed}/AmazonElasticFileSystemReadOnlyAccess",
        "${managed}/AmazonEventBridgeReadOnlyAccess", "${managed}/AmazonDocDBReadOnlyAccess"]
outcome: succeeds
quiet: true
