# An attachment that names another policy is deleted first, so the user never has 11.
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
change: {ec2: {properties: {policyArn: "${managed}/IAMReadOnlyAccess"}}}
outcome: succeeds
quiet: true
