# A refresh records the outside policy in the role's state, and the provider then deletes it.
uses: [role]
outside: [{call: iam.put_role_policy, with: {RoleName: "<<role.name>>", PolicyName: audit, PolicyDocument: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'}}]
change: {role: null}
args: [--refresh]
outcome: succeeds
quiet: true
