# A table, a bucket and a key move into a component without aliases. Each is made anew, and the old one is deleted.
program: storage.js
outside:
  - {call: dynamodb.put_item, with: {TableName: "<<orders.name>>", Item: {id: {S: first}}}}
  - {call: s3.put_object, with: {Bucket: "<<files.id>>", Key: upload.txt, Body: invoice}}
  - {call: kms.encrypt, as: sealed, with: {KeyId: "<<key.id>>", Plaintext: invoice}}
change: {IN_COMPONENT: "yes"}
data:
  - {call: dynamodb.scan, with: {TableName: "<<orders.name>>"}, has: first}
  - {call: s3.get_object, with: {Bucket: "<<files.id>>", Key: upload.txt}, has: invoice}
  - {call: kms.decrypt, with: {CiphertextBlob: "<<sealed.CiphertextBlob>>"}, has: invoice}
outcome: succeeds
warns: data-loss
names: ["<<orders.urn>>", "<<files.urn>>", "<<key.urn>>"]
fixes:
  - says: 'if "orders" has moved under "storage", add aliases: ["<<orders.urn>>"]'
    change: {TABLE_ALIAS: "<<orders.urn>>", BUCKET_ALIAS: "<<files.urn>>", KEY_ALIAS: "<<key.urn>>"}
