# A table with a generated name is renamed without an alias. No name collides: a new table comes, and the old one goes.
uses: [orders]
outside: [{call: dynamodb.put_item, with: {TableName: "<<orders.name>>", Item: {id: {S: first}}}}]
change:
  orders: null
  sales: {type: "aws:dynamodb:Table", properties: {hashKey: id, billingMode: PAY_PER_REQUEST, attributes: [{name: id, type: S}]}}
data: [{call: dynamodb.scan, with: {TableName: "<<orders.name>>"}, has: first}]
outcome: succeeds
warns: data-loss
names: ["<<orders.urn>>"]
