# The role already has the 20 managed policies that the default quota allows.
config: {managed: "arn:aws:iam::aws:policy"}
uses: [role]
before:
  ec2: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${managed}/AmazonEC2ReadOnlyAccess"}}
  s3: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${managed}/AmazonS3ReadOnlyAccess"}}
  rds: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${managed}/AmazonRDSReadOnlyAccess"}}
  sqs: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${managed}/AmazonSQSReadOnlyAccess"}}
  sns: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${managed}/AmazonSNSReadOnlyAccess"}}
  ses: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${managed}/AmazonSESReadOnlyAccess"}}
  vpc: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${managed}/AmazonVPCReadOnlyAccess"}}
  route53: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${managed}/AmazonRoute53ReadOnlyAccess"}}
  dynamodb: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${managed}/AmazonDynamoDBReadOnlyAccess"}}
  kinesis: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${managed}/AmazonKinesisReadOnlyAccess"}}
  redshift: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${managed}/AmazonRedshiftReadOnlyAccess"}}
  elasticache: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${managed}/AmazonElastiCacheReadOnlyAccess"}}
  glacier: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${managed}/AmazonGlacierReadOnlyAccess"}}
  ssm: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${managed}/AmazonSSMReadOnlyAccess"}}
  mq: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${managed}/AmazonMQReadOnlyAccess"}}
  fsx: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${managed}/AmazonFSxReadOnlyAccess"}}
  msk: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${managed}/AmazonMSKReadOnlyAccess"}}
  elasticfilesystem: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${managed}/AmazonElasticFileSystemReadOnlyAccess"}}
  eventbridge: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${managed}/AmazonEventBridgeReadOnlyAccess"}}
  docdb: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${managed}/AmazonDocDBReadOnlyAccess"}}
change:
  iam: {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${managed}/IAMReadOnlyAccess"}}
outcome: fails
error: "Cannot exceed quota for PoliciesPerRole: 20"
blocks: update-rejected
names: ["21 attached policies; the limit is 20"]
stops: true
fixes:
  - says: 'first have AWS raise the quota L-0DA4ABF3 to at least 21, in Service Quotas'
    outside: [{call: service-quotas.request_service_quota_increase, with: {ServiceCode: iam, QuotaCode: L-0DA4ABF3, DesiredValue: 25}}]
  - says: 'attach at least 1 fewer. One policy can hold the statements of several'
    first: {ec2: null}
    change:
      both:
        type: aws:iam:Policy
        properties: {policy: {fn::toJSON: {Version: "2012-10-17", Statement: [{Effect: Allow, Action: ["ec2:Describe*", "iam:List*"], Resource: "*"}]}}}
      iam: {properties: {policyArn: "${both.arn}"}}
