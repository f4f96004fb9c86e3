# The state still has the protection, and AWS no longer does.
uses: [orders]
before: {orders: {properties: {deletionProtectionEnabled: true}}}
outside: [{call: dynamodb.update_table, with: {TableName: "<<orders.name>>", DeletionProtectionEnabled: false}}]
change: {orders: null}
outcome: succeeds
warns: data-loss
