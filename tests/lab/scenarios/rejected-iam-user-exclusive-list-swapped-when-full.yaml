# The provider attaches the new entry of an exclusive list before it detaches the old one.
config: {managed: "arn:aws:iam::aws:policy"}
uses: [user]
before:
  policies:
    type: aws:iam:UserPolicyAttachmentsExclusive
    properties:
      userName: ${deployer.name}
      policyArns: ["${managed}/AmazonEC2ReadOnlyAccess", "${managed}/AmazonS3ReadOnlyAccess", "${managed}/AmazonRDSReadOnlyAccess",
        "${managed}/AmazonSQSReadOnlyAccess", "${managed}/AmazonSNSReadOnlyAccess", "${managed}/AmazonSESReadOnlyAccess", "${managed}/AmazonVPCReadOnlyAccess",
        "${managed}/AmazonRoute53ReadOnlyAccess", "${managed}/AmazonDynamoDBReadOnlyAccess", "${managed}/AmazonKinesisReadOnlyAccess"]
change:
  policies:
    properties:
      policyArns: ["${managed}/IAMReadOnlyAccess", "${managed}/AmazonS3ReadOnlyAccess", "${managed}/AmazonRDSReadOnlyAccess",
        "${managed}/AmazonSQSReadOnlyAccess", "${managed}/AmazonSNSReadOnlyAccess", "${managed}/AmazonSESReadOnlyAccess", "${managed}/AmazonVPCReadOnlyAccess",
        "${managed}/AmazonRoute53ReadOnlyAccess", "${managed}/AmazonDynamoDBReadOnlyAccess", "${managed}/AmazonKinesisReadOnlyAccess"]
outcome: fails
error: "Cannot exceed quota for PoliciesPerUser: 10"
blocks: update-rejected
stops: true
fixes:
  - says: 'use two updates: first only take the old entries out of "policies", then add the new ones'
    first:
      policies:
        properties:
          policyArns: ["${managed}/AmazonS3ReadOnlyAccess", "${managed}/AmazonRDSReadOnlyAccess", "${managed}/AmazonSQSReadOnlyAccess",
            "${managed}/AmazonSNSReadOnlyAccess", "${managed}/AmazonSESReadOnlyAccess", "${managed}/AmazonVPCReadOnlyAccess", "${managed}/AmazonRoute53ReadOnlyAccess",
            "${managed}/AmazonDynamoDBReadOnlyAccess", "${managed}/AmazonKinesisReadOnlyAccess"]
