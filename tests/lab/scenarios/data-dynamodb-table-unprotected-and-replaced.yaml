# Pulumi refuses a replacement only if the new program has `protect` too, so one update can lift it and replace.
uses: [orders]
before: {orders: {options: {protect: true}}}
outside: [{call: dynamodb.put_item, with: {TableName: "<<orders.name>>", Item: {id: {S: first}}}}]
change: {orders: {properties: {hashKey: customer, attributes: [{name: customer, type: S}]}, options: {protect: false}}}
data: [{call: dynamodb.scan, with: {TableName: "<<orders.name>>"}, has: first}]
pack: {data-loss: {enforcementLevel: mandatory}}
outcome: succeeds
blocks: data-loss
stops: true
