# The state says to retain the table, so its removal deletes nothing.
uses: [orders, role]
before: {orders: {options: {retainOnDelete: true}}}
outside: [{call: dynamodb.put_item, with: {TableName: "<<orders.name>>", Item: {id: {S: first}}}}]
change: {orders: null}
afterwards: [{call: dynamodb.scan, with: {TableName: "<<orders.name>>"}, has: first}]
outcome: succeeds
quiet: true
