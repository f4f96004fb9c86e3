# An exclusive list detaches nothing when it is deleted.
uses: [role, policy]
before: {list: {type: "aws:iam:RolePolicyAttachmentsExclusive", properties: {roleName: "${role.name}", policyArns: ["${policy.arn}"]}}}
change: {role: null, list: null}
outcome: fails
error: DeleteConflict
blocks: delete-blocked
fixes:
  - says: 'first deploy `forceDetachPolicies: true` on "role", in an update that does not delete it; and accept the permanent loss of its inline policies'
    first: {role: {properties: {forceDetachPolicies: true}}}
