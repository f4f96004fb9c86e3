# Its key, password and policies are the stack's own, and the provider takes it out of its group.
uses: [user, policy]
before:
  key: {type: "aws:iam:AccessKey", properties: {user: "${deployer.name}"}}
  login: {type: "aws:iam:UserLoginProfile", properties: {user: "${deployer.name}"}}
  inline: {type: "aws:iam:UserPolicy", properties: {user: "${deployer.name}", policy: "${policy.policy}"}}
  attachment: {type: "aws:iam:UserPolicyAttachment", properties: {user: "${deployer.name}", policyArn: "${policy.arn}"}}
outside:
  - {call: iam.create_group, with: {GroupName: team}}
  - {call: iam.add_user_to_group, with: {GroupName: team, UserName: "<<deployer.name>>"}}
change: {deployer: null, key: null, login: null, inline: null, attachment: null}
outcome: succeeds
quiet: true
