# The policy was attached to the role by hand.
uses: [role, policy]
outside: [{call: iam.attach_role_policy, with: {RoleName: "<<role.name>>", PolicyArn: "<<policy.arn>>"}}]
change: {policy: {properties: {description: two}}}
outcome: fails
error: DeleteConflict
blocks: delete-blocked
names: ["<<role.name>>"]
fixes:
  - says: first take IAM role <<role.name>> off it
    outside: [{call: iam.detach_role_policy, with: {RoleName: "<<role.name>>", PolicyArn: "<<policy.arn>>"}}]
  - says: 'keep the IAM policy as it is: ignoreChanges: ["description"]'
    change: {policy: {options: {ignoreChanges: [description]}}}
