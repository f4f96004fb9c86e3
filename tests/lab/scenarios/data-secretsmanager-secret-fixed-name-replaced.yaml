# A secret that waits out its recovery window still has its name, so the replacement needs another.
before: {token: {type: "aws:secretsmanager:Secret", properties: {name: token, recoveryWindowInDays: 0}}}
outside: [{call: secretsmanager.put_secret_value, with: {SecretId: "<<token.arn>>", SecretString: set-by-hand}}]
change: {token: {properties: {description: For the shop}, options: {replaceOnChanges: [description], deleteBeforeReplace: true}}}
data: [&value {call: secretsmanager.get_secret_value, with: {SecretId: token}, has: set-by-hand}]
outcome: succeeds
warns: data-loss
fixes:
  - says: 'let the delete leave a recovery window: first deploy `recoveryWindowInDays: 30` on "token", in an update that does not delete it; and give it another `name`'
    first: {token: {properties: {recoveryWindowInDays: 30}}}
    change: {token: {properties: {name: shop-token}}}
    still_says: [30 days]
    afterwards: [{call: secretsmanager.restore_secret, with: {SecretId: token}}, *value]
