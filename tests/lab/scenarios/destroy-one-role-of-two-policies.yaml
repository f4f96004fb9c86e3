# A role outside the stack has both of the stack's policies.
uses: [policy]
before:
  second: {type: "aws:iam:Policy", properties: {policy: "${policy.policy}"}}
outside:
  - {call: iam.create_role, with: {RoleName: guest, AssumeRolePolicyDocument: "{}"}}
  - {call: iam.attach_role_policy, with: {RoleName: guest, PolicyArn: "<<policy.arn>>"}}
  - {call: iam.attach_role_policy, with: {RoleName: guest, PolicyArn: "<<second.arn>>"}}
judged_in: destroy
outcome: fails
error: DeleteConflict
blocks: delete-blocked
fixes:
  - says: first take IAM role guest off each of them
    outside:
      - {call: iam.detach_role_policy, with: {RoleName: guest, PolicyArn: "<<policy.arn>>"}}
      - {call: iam.detach_role_policy, with: {RoleName: guest, PolicyArn: "<<second.arn>>"}}
plans:
  keep: {deployments: 0}
