# The table is already gone from AWS, so its removal loses nothing. The pack only says that it did not find the table.
uses: [orders]
outside: [{call: dynamodb.delete_table, with: {TableName: "<<orders.name>>"}}]
change: {orders: null}
pack: {data-loss: {enforcementLevel: mandatory}}
outcome: succeeds
warns: not-checked
