# The policy is mandatory only in the stacks of production, and this one is "dev".
uses: [orders]
outside: [{call: dynamodb.put_item, with: {TableName: "<<orders.name>>", Item: {id: {S: first}}}}]
change: {orders: {properties: {hashKey: customer, attributes: [{name: customer, type: S}]}}}
data: [{call: dynamodb.scan, with: {TableName: "<<orders.name>>"}, has: first}]
pack: {data-loss: {enforcementLevel: mandatory, stacks: ["prod*"]}}
outcome: succeeds
warns: data-loss
