# Signing in by email replaces the pool, and its users go with it.
before: {users: {type: "aws:cognito:UserPool"}}
outside: [{call: cognito-idp.admin_create_user, with: {UserPoolId: "<<users.id>>", Username: lovelace}}]
change: {users: {properties: {usernameAttributes: [email]}}}
data: [{call: cognito-idp.list_users, with: {UserPoolId: "<<users.id>>"}, has: lovelace}]
outcome: succeeds
warns: data-loss
names: [usernameAttributes]
fixes:
  - says: 'keep the Cognito user pool as it is: ignoreChanges: ["usernameAttributes"]'
    change: {users: {options: {ignoreChanges: [usernameAttributes]}}}
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "users", in an update that does not delete it'
    first: {users: {options: {retainOnDelete: true}}}
