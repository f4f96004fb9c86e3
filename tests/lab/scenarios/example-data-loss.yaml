# The example in docs/policies/data-loss.md. Run `make docs` after a change.
before:
  users:
    type: aws:cognito:UserPool
outside:
  - {call: cognito-idp.admin_create_user, with: {UserPoolId: "<<users.id>>", Username: first-user}}
change:
  users:
    properties:
      usernameAttributes: [email]
data: [{call: cognito-idp.list_users, with: {UserPoolId: "<<users.id>>"}, has: first-user}]
outcome: succeeds
warns: data-loss
fixes:
  - says: 'keep the Cognito user pool as it is: ignoreChanges: ["usernameAttributes"]'
    change:
      users:
        options:
          ignoreChanges: [usernameAttributes]
