# The bucket leaves the program with an uploaded file in it.
uses: [bucket]
outside: [{call: s3.put_object, with: {Bucket: "<<files.id>>", Key: uploads/a.txt, Body: hello}}]
change: {files: null}
outcome: fails
error: BucketNotEmpty
blocks: delete-blocked
names: [forceDestroy]
fixes:
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "files", in an update that does not delete it'
    first: {files: {options: {retainOnDelete: true}}}
    afterwards: [{call: s3.head_object, with: {Bucket: "<<files.id>>", Key: uploads/a.txt}}]
  - says: 'first deploy `forceDestroy: true` on "files", in an update that does not delete it; and accept the permanent loss of every object and version in it'
    first: {files: {properties: {forceDestroy: true}}}
