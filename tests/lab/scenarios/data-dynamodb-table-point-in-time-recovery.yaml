# AWS keeps a backup of such a table for 35 days, so a mandatory policy only warns. The emulator makes no such backup.
uses: [orders]
before: {orders: {properties: {pointInTimeRecovery: {enabled: true}}}}
outside: [{call: dynamodb.put_item, with: {TableName: "<<orders.name>>", Item: {id: {S: first}}}}]
change: {orders: null}
data: [{call: dynamodb.scan, with: {TableName: "<<orders.name>>"}, has: first}]
pack: {data-loss: {enforcementLevel: mandatory}}
outcome: succeeds
warns: data-loss
names: [35 days]
