# Two resources are one attachment, and one of them leaves.
uses: [role, policy]
before:
  first: &attachment {type: "aws:iam:RolePolicyAttachment", properties: {role: "${role.name}", policyArn: "${policy.arn}"}}
  second: *attachment
change: {first: null}
outcome: loses
blocks: silent-delete
fixes:
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "first", in an update that does not delete it'
    first: {first: {options: {retainOnDelete: true}}}
