# The user has 10 policies, and Pulumi creates the new attachment before it deletes the removed one.
config: {managed: "arn:aws:iam::aws:policy"}
uses: [user]
before:
  ec2: {type: "aws:iam:UserPolicyAttachment", properties: {user: "${deployer.name}", policyArn: "${managed}/AmazonEC2ReadOnlyAccess"}}
  s3: {type: "aws:iam:UserPolicyAttachment", properties: {user: "${deployer.name}", policyArn: "${managed}/AmazonS3ReadOnlyAccess"}}
  rds: {type: "aws:iam:UserPolicyAttachment", properties: {user: "${deployer.name}", policyArn: "${managed}/AmazonRDSReadOnlyAccess"}}
  sqs: {type: "aws:iam:UserPolicyAttachment", properties: {user: "${deployer.name}", policyArn: "${managed}/AmazonSQSReadOnlyAccess"}}
  sns: {type: "aws:iam:UserPolicyAttachment", properties: {user: "${deployer.name}", policyArn: "${managed}/AmazonSNSReadOnlyAccess"}}
  ses: {type: "aws:iam:UserPolicyAttachment", properties: {user: "${deployer.name}", policyArn: "${managed}/AmazonSESReadOnlyAccess"}}
  vpc: {type: "aws:iam:UserPolicyAttachment", properties: {user: "${deployer.name}", policyArn: "${managed}/AmazonVPCReadOnlyAccess"}}
  route53: {type: "aws:iam:UserPolicyAttachment", properties: {user: "${deployer.name}", policyArn: "${managed}/AmazonRoute53ReadOnlyAccess"}}
  dynamodb: {type: "aws:iam:UserPolicyAttachment", properties: {user: "${deployer.name}", policyArn: "${managed}/AmazonDynamoDBReadOnlyAccess"}}
  kinesis: {type: "aws:iam:UserPolicyAttachment", properties: {user: "${deployer.name}", policyArn: "${managed}/AmazonKinesisReadOnlyAccess"}}
change:
  ec2: null
  iam: {type: "aws:iam:UserPolicyAttachment", properties: {user: "${deployer.name}", policyArn: "${managed}/IAMReadOnlyAccess"}}
outcome: fails
error: "Cannot exceed quota for PoliciesPerUser: 10"
blocks: update-rejected
stops: true
fixes:
  - says: 'use two updates: first deploy only the change to "ec2", which makes room, then the rest'
    first: {ec2: null}
  - says: 'first have AWS raise the quota L-4019AD8B to at least 11'
    outside: [{call: service-quotas.request_service_quota_increase, with: {ServiceCode: iam, QuotaCode: L-4019AD8B, DesiredValue: 20}}]
