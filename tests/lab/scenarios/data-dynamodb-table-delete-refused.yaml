# Deletion protection refuses the delete of the old table, so only delete-blocked speaks.
uses: [orders]
before: {orders: {properties: {deletionProtectionEnabled: true}}}
outside: [{call: dynamodb.put_item, with: {TableName: "<<orders.name>>", Item: {id: {S: first}}}}]
change: {orders: {properties: {hashKey: customer, attributes: [{name: customer, type: S}]}}}
afterwards: [{call: dynamodb.scan, with: {TableName: "<<orders.name>>"}, has: first}]
pack: {data-loss: {enforcementLevel: mandatory}}
outcome: fails
error: ValidationException
blocks: delete-blocked
names: [starts empty]
