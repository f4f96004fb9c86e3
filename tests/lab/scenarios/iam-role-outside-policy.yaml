# Another team has put an inline policy on the role.
uses: [role]
outside: [{call: iam.put_role_policy, with: {RoleName: "<<role.name>>", PolicyName: audit, PolicyDocument: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'}}]
change: {role: null}
outcome: fails
error: DeleteConflict
blocks: delete-blocked
names: [audit]
fixes:
  - says: first remove inline policy audit from it
    outside: [{call: iam.delete_role_policy, with: {RoleName: "<<role.name>>", PolicyName: audit}}]
  - says: 'first deploy `forceDetachPolicies: true` on "role", in an update that does not delete it; and accept the permanent loss of its inline policies'
    first: {role: {properties: {forceDetachPolicies: true}}}
