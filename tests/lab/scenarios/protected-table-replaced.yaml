# A new key replaces the table, and turning protection off in the same update is too late.
uses: [orders]
before: {orders: {properties: {deletionProtectionEnabled: true}}}
change: {orders: {properties: {hashKey: sku, attributes: [{name: sku, type: S}], deletionProtectionEnabled: false}}}
outcome: fails
error: ValidationException
blocks: delete-blocked
stops: true
names: [too late]
fixes:
  - says: 'first deploy `deletionProtectionEnabled: false` on "orders", in an update that does not delete it; and accept the permanent loss of every item in it'
    first: {orders: {properties: {deletionProtectionEnabled: false}}}
