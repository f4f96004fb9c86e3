# Two tables with equal inputs are renamed at once, so the pack cannot tell which new one is which.
uses: [orders]
before: {refunds: &table {type: "aws:dynamodb:Table", properties: {hashKey: id, billingMode: PAY_PER_REQUEST, attributes: [{name: id, type: S}]}}}
outside: [{call: dynamodb.put_item, with: {TableName: "<<orders.name>>", Item: {id: {S: first}}}}]
change: {orders: null, refunds: null, sales: *table, returns: *table}
data: [{call: dynamodb.scan, with: {TableName: "<<orders.name>>"}, has: first}]
outcome: succeeds
warns: data-loss
fixes:
  - says: 'if one of "returns" and "sales" is "orders" renamed, give that one aliases: ["<<orders.urn>>"]'
    change: {sales: {options: {aliases: ["<<orders.urn>>"]}}, returns: {options: {aliases: ["<<refunds.urn>>"]}}}
    afterwards: [{call: dynamodb.scan, with: {TableName: "<<now.sales.name>>"}, has: first}]
