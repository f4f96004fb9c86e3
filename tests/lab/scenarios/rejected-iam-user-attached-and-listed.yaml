# Six new policies are each attached and also named in an exclusive list. They count once, although their ARNs are unknown.
uses: [user]
change:
  a: &policy
    type: aws:iam:Policy
    properties: {policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'}
  b: *policy
  c: *policy
  d: *policy
  e: *policy
  f: *policy
  attachA: {type: "aws:iam:UserPolicyAttachment", properties: {user: "${deployer.name}", policyArn: "${a.arn}"}}
  attachB: {type: "aws:iam:UserPolicyAttachment", properties: {user: "${deployer.name}", policyArn: "${b.arn}"}}
  attachC: {type: "aws:iam:UserPolicyAttachment", properties: {user: "${deployer.name}", policyArn: "${c.arn}"}}
  attachD: {type: "aws:iam:UserPolicyAttachment", properties: {user: "${deployer.name}", policyArn: "${d.arn}"}}
  attachE: {type: "aws:iam:UserPolicyAttachment", properties: {user: "${deployer.name}", policyArn: "${e.arn}"}}
  attachF: {type: "aws:iam:UserPolicyAttachment", properties: {user: "${deployer.name}", policyArn: "${f.arn}"}}
  only:
    type: aws:iam:UserPolicyAttachmentsExclusive
    properties: {userName: "${deployer.name}", policyArns: ["${a.arn}", "${b.arn}", "${c.arn}", "${d.arn}", "${e.arn}", "${f.arn}"]}
    options: {dependsOn: ["${attachA}", "${attachB}", "${attachC}", "${attachD}", "${attachE}", "${attachF}"]}
outcome: succeeds
quiet: true
