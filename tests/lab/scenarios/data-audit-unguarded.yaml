# The audit lists the table, which nothing guards, and not the retained bucket. The removal of both bears that out.
uses: [orders, bucket]
before: {files: {properties: {forceDestroy: true}, options: {retainOnDelete: true}}}
outside:
  - {call: dynamodb.put_item, with: {TableName: "<<orders.name>>", Item: {id: {S: first}}}}
  - {call: s3.put_object, with: {Bucket: "<<files.id>>", Key: upload.txt, Body: invoice}}
judged_in: audit
change: {orders: null, files: null}
data: [{call: dynamodb.scan, with: {TableName: "<<orders.name>>"}, has: first}]
afterwards: [{call: s3.get_object, with: {Bucket: "<<files.id>>", Key: upload.txt}, has: invoice}]
outcome: succeeds
warns: data-loss
names: ['"orders"']
never_names: ['"files"']
fixes:
  - says: 'give "orders" the option `protect: true`'
    first: {orders: {options: {protect: true}}}
