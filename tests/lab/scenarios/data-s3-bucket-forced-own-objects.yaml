# All that the bucket holds comes from the program, which writes it again.
uses: [bucket]
before:
  files: {properties: {forceDestroy: true, bucketPrefix: one-}}
  page: {type: "aws:s3:BucketObjectv2", properties: {bucket: "${files.id}", key: index.html, content: hello}}
change: {files: {properties: {bucketPrefix: two-}}}
afterwards: [{call: s3.get_object, with: {Bucket: "<<now.files.id>>", Key: index.html}, has: hello}]
outcome: succeeds
quiet: true
