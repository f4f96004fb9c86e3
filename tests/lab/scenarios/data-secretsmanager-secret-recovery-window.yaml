# The secret can be restored for 30 days, so a mandatory policy only warns.
before: {token: {type: "aws:secretsmanager:Secret"}}
outside: [{call: secretsmanager.put_secret_value, with: {SecretId: "<<token.arn>>", SecretString: set-by-hand}}]
change: {token: null}
data: [&value {call: secretsmanager.get_secret_value, with: {SecretId: "<<token.arn>>"}, has: set-by-hand}]
afterwards: [{call: secretsmanager.restore_secret, with: {SecretId: "<<token.arn>>"}}, *value]
pack: {data-loss: {enforcementLevel: mandatory}}
outcome: succeeds
warns: data-loss
names: [30 days]
