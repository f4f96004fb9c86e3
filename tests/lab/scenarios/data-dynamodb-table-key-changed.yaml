# A table with an item gets another key. The replacement succeeds, and the item is gone.
uses: [orders]
outside: [{call: dynamodb.put_item, with: {TableName: "<<orders.name>>", Item: {id: {S: first}, customer: {S: ada}}}}]
change: {orders: {properties: {hashKey: customer, attributes: [{name: customer, type: S}]}}}
data:
  - {call: dynamodb.scan, with: {TableName: "<<orders.name>>"}, has: first}
  - {call: dynamodb.scan, with: {TableName: "<<now.orders.name>>"}, has: first}
outcome: succeeds
warns: data-loss
names: [hashKey]
