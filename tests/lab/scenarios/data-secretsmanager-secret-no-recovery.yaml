# The value was set by hand, and a recovery window of 0 keeps nothing.
before: {token: {type: "aws:secretsmanager:Secret", properties: {recoveryWindowInDays: 0}}}
outside: [{call: secretsmanager.put_secret_value, with: {SecretId: "<<token.arn>>", SecretString: set-by-hand}}]
change: {token: null}
data: [{call: secretsmanager.get_secret_value, with: {SecretId: "<<token.arn>>"}, has: set-by-hand}]
no_copy: [{call: secretsmanager.restore_secret, with: {SecretId: "<<token.arn>>"}}]
pack: {data-loss: {enforcementLevel: mandatory}}
outcome: succeeds
blocks: data-loss
never_names: [set-by-hand]
fixes:
  - says: keep the secret in the program
    change: {token: {type: "aws:secretsmanager:Secret", properties: {recoveryWindowInDays: 0}}}
  - says: 'let the delete leave a recovery window: first deploy `recoveryWindowInDays: 30` on "token", in an update that does not delete it'
    first: {token: {properties: {recoveryWindowInDays: 30}}}
    still_says: ["30 days"]
    afterwards:
      - {call: secretsmanager.restore_secret, with: {SecretId: "<<token.arn>>"}}
      - {call: secretsmanager.get_secret_value, with: {SecretId: "<<token.arn>>"}, has: set-by-hand}
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "token", in an update that does not delete it'
    first: {token: {options: {retainOnDelete: true}}}
