# Under a mandatory policy destroy-check fails, although the destroy itself would succeed.
uses: [orders]
outside: [{call: dynamodb.put_item, with: {TableName: "<<orders.name>>", Item: {id: {S: first}}}}]
judged_in: destroy
data: [{call: dynamodb.scan, with: {TableName: "<<orders.name>>"}, has: first}]
pack: {data-loss: {enforcementLevel: mandatory}}
outcome: succeeds
blocks: data-loss
lists: {Will be lost: [orders], Left in AWS: []}
fixes:
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "orders", in an update that does not delete it'
    first: {orders: {options: {retainOnDelete: true}}}
plans:
  keep: {deployments: 1}
