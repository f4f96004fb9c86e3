# The table is already gone from AWS, so its removal loses nothing.
uses: [orders]
outside: [{call: dynamodb.delete_table, with: {TableName: "<<orders.name>>"}}]
change: {orders: null}
pack: {data-loss: {enforcementLevel: mandatory}}
outcome: succeeds
quiet: true
