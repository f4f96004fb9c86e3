# With forceDestroy nothing refuses the delete, and an upload goes with the bucket.
uses: [bucket]
before: {files: {properties: {forceDestroy: true, bucketPrefix: one-}}}
outside: [{call: s3.put_object, with: {Bucket: "<<files.id>>", Key: upload.txt, Body: invoice}}]
change: {files: {properties: {bucketPrefix: two-}}}
data: [{call: s3.get_object, with: {Bucket: "<<files.id>>", Key: upload.txt}, has: invoice}]
outcome: succeeds
warns: data-loss
names: [bucketPrefix]
