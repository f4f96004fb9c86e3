# A new policy with a fixed name is a trap once a role lists it. The role's own name is none.
change:
  policy: {type: "aws:iam:Policy", properties: {name: read, policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'}}
  role: {properties: {name: reader, managedPolicyArns: ["${policy.arn}"]}}
uses: [role]
outcome: succeeds
warns: fixed-name
never_names: [IAM role]
