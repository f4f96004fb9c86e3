# A protected table leaves the program.
before: {orders: {type: "aws:dynamodb:Table", properties: {hashKey: id, billingMode: PAY_PER_REQUEST, attributes: [{name: id, type: S}], deletionProtectionEnabled: true}}}
change: {orders: null}
outcome: fails
error: ValidationException
blocks: delete-blocked
names: [deletionProtectionEnabled]
fixes:
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "orders", in an update that does not delete it'
    first: {orders: {options: {retainOnDelete: true}}}
    afterwards: [{call: dynamodb.describe_table, with: {TableName: "<<orders.name>>"}}]
  - says: 'first deploy `deletionProtectionEnabled: false` on "orders", in an update that does not delete it; and accept the permanent loss of every item in it'
    first: {orders: {properties: {deletionProtectionEnabled: false}}}
