# The loss is meant, and the ignore list says so.
uses: [orders]
outside: [{call: dynamodb.put_item, with: {TableName: "<<orders.name>>", Item: {id: {S: first}}}}]
change: {orders: {properties: {hashKey: customer, attributes: [{name: customer, type: S}]}}}
data: [{call: dynamodb.scan, with: {TableName: "<<orders.name>>"}, has: first}]
pack: {data-loss: {enforcementLevel: mandatory, ignore: ["<<orders.urn>>"]}}
outcome: succeeds
