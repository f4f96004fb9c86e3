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
fixes:
  - says: 'if "sales" is "orders" renamed, add aliases: ["urn:pulumi:dev::lab::aws:dynamodb/table:Table::orders"]'
    change: {sales: {options: {aliases: ["urn:pulumi:dev::lab::aws:dynamodb/table:Table::orders"]}}}
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "orders", in an update that does not delete it'
    first: {orders: {options: {retainOnDelete: true}}}
