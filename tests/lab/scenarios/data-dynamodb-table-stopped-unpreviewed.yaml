# Nothing of the table is kept, so a mandatory policy blocks the preview and stops an update that has none.
uses: [orders]
outside: [{call: dynamodb.put_item, with: {TableName: "<<orders.name>>", Item: {id: {S: first}}}}]
change: {orders: {properties: {hashKey: customer, attributes: [{name: customer, type: S}]}}}
data: [{call: dynamodb.scan, with: {TableName: "<<orders.name>>"}, has: first}]
pack: {data-loss: {enforcementLevel: mandatory, stacks: ["d*"]}}
outcome: succeeds
blocks: data-loss
stops: true
