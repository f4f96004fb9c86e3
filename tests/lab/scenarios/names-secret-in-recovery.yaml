# A deleted secret keeps its name through its recovery window.
uses: [network]
before: {token: {type: "aws:secretsmanager:Secret", properties: {name: app/token}}}
first: {token: null}
change: {token: {type: "aws:secretsmanager:Secret", properties: {name: app/token}}}
outcome: fails
error: app/token
blocks: name-collision
fixes:
  - says: 'first restore the deleted one in AWS; and adopt the one that exists: add import: "<<token.arn>>", with inputs that match it'
    outside: [{call: secretsmanager.restore_secret, with: {SecretId: app/token}}]
    change: {token: {options: {import: "<<token.arn>>"}}}
  - {says: "give it another `name`", change: {token: {properties: {name: app/token2}}}}
