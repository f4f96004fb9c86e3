# The bucket is retained, but its public access block is deleted.
uses: [bucket, access-block]
before: {files: {options: {retainOnDelete: true}}}
outside: [{call: s3.put_object, with: {Bucket: "<<files.id>>", Key: upload.txt, Body: invoice}}]
change: {files: null, private: null}
data: [{call: s3.get_public_access_block, with: {Bucket: "<<files.id>>"}, has: '"BlockPublicPolicy": true'}]
afterwards: [{call: s3.get_object, with: {Bucket: "<<files.id>>", Key: upload.txt}, has: invoice}]
outcome: succeeds
warns: data-loss
names: ['"files"', '"private"']
fixes:
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "private", in an update that does not delete it'
    first: {private: {options: {retainOnDelete: true}}}
