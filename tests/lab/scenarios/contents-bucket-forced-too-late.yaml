# The delete reads the old state, where forceDestroy is still off.
uses: [bucket]
outside: [{call: s3.put_object, with: {Bucket: "<<files.id>>", Key: uploads/a.txt, Body: hello}}]
change: {files: {properties: {bucketPrefix: new-, forceDestroy: true}}}
outcome: fails
error: BucketNotEmpty
blocks: delete-blocked
names: [forceDestroy]
stops: true
fixes:
  - says: 'first deploy `forceDestroy: true` on "files", in an update that does not delete it; and accept the permanent loss of every object and version in it'
    first: {files: {properties: {forceDestroy: true}}}
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "files", in an update that does not delete it'
    first: {files: {options: {retainOnDelete: true}}}
    afterwards: [{call: s3.head_object, with: {Bucket: "<<files.id>>", Key: uploads/a.txt}}]
  - says: 'keep the S3 bucket as it is: ignoreChanges: ["bucketPrefix", "bucket"]'
    change: {files: {options: {ignoreChanges: [bucketPrefix, bucket]}}}
    afterwards: [{call: s3.head_object, with: {Bucket: "<<now.files.id>>", Key: uploads/a.txt}}]
